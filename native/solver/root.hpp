// Iterative deepening at the root: the depth, the window, the best move, and any move that has just
// failed its null-window search. Threads that share a Root work as one on it.
#pragma once

#include <mutex>

#include "solver/searcher.hpp"

namespace yomi::solver {

class Root {
 public:
  struct Progress {
    std::optional<bool> moverWins;
    // The winning move, or the longest resistance; before a proof, the best so far.
    Step best = kNoStep;
    int depthDone = 0;
    bool isExhausted = false;
  };

  explicit Root(const std::vector<Step>& moves);

  // Searches until a depth is done, by whichever thread. Returns whether there is more to do in
  // this slice.
  bool advance(Searcher& searcher, const Slice& slice);

  Progress progress() const;

 private:
  struct RootMove {
    Step step;
    bool isDone = false;  // at this depth
    std::optional<int> provenLoss;
  };

  struct Task {
    Searcher* searcher;
    Step step;
    int depth;
    int alpha;
    int beta;
  };

  Task assign(Searcher& searcher);
  void report(const Task& task, int value);
  void finishDepth();
  void recall(std::optional<Step> from);
  bool isFinished() const { return progress_.moverWins.has_value() || progress_.isExhausted; }

  mutable std::mutex mutex_;  // guards all below
  std::vector<RootMove> moves_;
  std::vector<Task> tasks_;  // those under way
  int depth_;
  int alpha_ = -kProven;
  int beta_ = kProven;
  int bestValue_ = -kWin;
  // The move that all threads search with the full window, before any other.
  std::optional<Step> urgent_;
  Progress progress_;
};

}  // namespace yomi::solver
