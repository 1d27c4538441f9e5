// One thread's alpha-beta search below the root.
//
// A proof that leans on a repetition holds only on the path where it was found. The table keeps
// such a proof under a key for that path; docs/solver-method.md says why the others are safe to
// share.
#pragma once

#include "solver/move_order.hpp"
#include "solver/table.hpp"

namespace yomi::solver {

constexpr int kMostPlies = 120;

struct Outcome {
  static constexpr int kNoPath = INT8_MAX;
  static constexpr int kWholePath = -1;

  int value;
  // The earliest ply of the path that a proof rests on.
  int restsOn = kNoPath;
};

// What all threads of a search have in common.
struct Commons {
  const Goal& goal;
  Table& table;
  BusyMarks* busy;     // absent if threads don't defer moves
  std::uint64_t salt;  // keeps this goal's entries apart from others'
};

class alignas(kCacheLine) Searcher {
 public:
  Searcher(const Commons& commons, const State& root);

  // The legal moves at the root, the likeliest first.
  std::vector<Step> rootMoves() const;
  bool isBusyAtRoot(Step step, int depth) const;

  // The value of a root move, for the side that makes it. Nothing if the slice ended first, or
  // `outdated` was set.
  std::optional<Outcome> searchRootMove(Step step, int depth, int alpha, int beta,
                                        const Slice& slice);

  std::uint64_t nodes() const { return nodes_; }

  // Any thread may set this, to call the searcher back to the root.
  std::atomic<bool> outdated{false};

 private:
  struct Frame {
    State state;
    std::uint64_t key;
    std::uint64_t pathKey;
  };

  // A node's search so far.
  struct Node {
    int ply;
    int depth;
    int alpha;
    int beta;
    Outcome best{-kWin};
    Step bestStep = kNoStep;
    int tried = 0;
    std::array<Step, kMostCells + 1> steps;
  };

  Outcome search(int ply, int depth, int alpha, int beta);
  std::optional<Outcome> expand(Node& node, Step hint);
  bool tryMove(Node& node, Step step, const State& next);
  Outcome descend(int ply, Step step, const State& next, int depth, int alpha, int beta);
  MoveList orderMoves(int ply, Step except) const;
  std::optional<Outcome> repetition(int ply) const;
  std::optional<Outcome> recall(const Node& node, Step& hint) const;
  void remember(const Node& node, int firstAlpha, std::uint64_t work);
  void learn(const Node& node);
  bool mustStop();

  std::uint64_t keyOf(const State& state) const { return state.hash() ^ commons_.salt; }
  Step lastStep(int ply) const { return ply == 0 ? kNoStep : steps_[ply - 1]; }

  const Commons& commons_;
  const Slice* slice_ = nullptr;
  bool isStopped_ = false;
  std::uint64_t nodes_ = 0;
  std::array<Frame, kMostPlies + 1> path_;
  std::array<Step, kMostPlies> steps_;
  MoveHistory history_;
};

}  // namespace yomi::solver
