// One thread's depth-first proof-number search. docs/solver-method.md says why its proofs hold.
#pragma once

#include <deque>
#include <functional>

#include "solver/life/guide.hpp"
#include "solver/life/node.hpp"
#include "solver/table.hpp"

namespace yomi::solver::life {

// Hears of each position that took reading to prove, and of the move that led there.
using Observer = std::function<void(const Situation& now, Step last, const Proof& proof)>;

// What all threads of a search have in common.
struct Commons {
  const Game& game;
  const Lookout& lookout;
  const Guide& guide;
  Ledger& ledger;
  BusyMarks* busy;  // absent if threads don't avoid each other
  Observer observer{};
};

class alignas(kCacheLine) Reader {
 public:
  struct Conclusion {
    Proof proof;
    Step step;  // the winning move or the longest resistance, if there is one
  };

  explicit Reader(const Commons& commons) : commons_(commons) {}

  // Nothing if the slice or the nodes end first. A later call goes on from what the ledger holds.
  // `last` is the move that led to the root.
  std::optional<Conclusion> read(const Situation& root, const Slice& slice, Step last = kNoStep,
                                 std::uint64_t mostNodes = INT64_MAX);

  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Frame {
    Node node;
    std::uint64_t key = 0;
    Step last = kNoStep;  // the move that led here
  };

  struct Choice {
    Estimate estimate;  // of the node
    Step step = kNoStep;
    float runnerUp;  // the cost of the next best
    bool isHopeless = false;
  };

  Knowledge search(int ply, const Situation& now, Estimate limits);
  void expand(int ply, const Siege& siege);
  void recall(int ply, Step step);
  bool isTaken(const Node::Child& child) const;
  Choice choose(const Node& node, Steps open) const;
  void descend(int ply, const Choice& choice, Estimate limits);
  Proof conclude(int ply);
  std::optional<Proof> repetition(int ply, Step step) const;
  bool mustReturn(int ply);

  const Commons& commons_;
  const Slice* slice_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t lastNode_ = 0;
  std::uint64_t nextLookAround_ = 0;
  int returnsAbove_ = 0;  // every search deeper than this ply is called off
  std::deque<Frame> path_;
  std::array<std::uint8_t, 1024> keysOnPath_{};  // counted by their lowest bits
  Sight sight_;
};

}  // namespace yomi::solver::life
