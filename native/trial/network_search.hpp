// Version 1 of the `network` policy: a trial is one search by a network, from the position after
// the candidate. Saved comparisons depend on every bit of it, so it shares nothing with the live
// search. docs/comparing.md says why it is as plain as it is.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "evaluation/back_end.hpp"
#include "parallel/threads.hpp"

namespace yomi {

// A trial's result, for Black and in fixed point.
struct Reading {
  static constexpr int kPartsOfAWin = 10'000;
  static constexpr int kPartsOfAPoint = 100;

  std::int32_t winRate;
  std::int32_t lead;   // after komi
  std::int32_t swing;  // the standard deviation of the leads that the search met

  bool operator==(const Reading&) const = default;
};

class NetworkSearch {
 public:
  using Network = std::function<evaluation::Evaluation(const Position&, int symmetry)>;

  static constexpr int kMostTrials = 256;

  // Each trial reads deeper than the last.
  static constexpr int visitsOf(int index) { return 8 + index * index; }

  // `start` must outlive the search.
  NetworkSearch(const Position& start, std::uint64_t seed, int index);

  // Gives nothing if the slice ends first. If `network` throws, that visit leaves no trace.
  std::optional<Reading> advance(const Network& network, const Slice& slice);

 private:
  struct Option {
    Move move;
    float prior;
  };

  // Means, for Black.
  struct Belief {
    double winRate = 0;
    double lead = 0;
    double leadSquared = 0;

    double variance() const;
  };

  struct Node {
    std::vector<Option> options;  // the likeliest first; none at the end of the game
    std::vector<Node*> children;  // of the first few options
    Belief own;
    Belief sum;  // over its visits
    int visits = 0;

    Belief mean() const;
  };

  static std::size_t choose(const Node& node, Color mover);
  Node judge(const Position& position, const Network& network) const;
  void visit(const Network& network);

  const Position* start_;
  std::uint64_t salt_;
  int visits_;
  std::deque<Node> nodes_;  // the root first
};

}  // namespace yomi
