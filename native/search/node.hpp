// Statistics sit on edges, so that two lines can lead to one node and each keep its own counts.
// Each strategy has its own edge. All have `played`, `inFlight`, `child`, `prior` and `move`.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parallel/threads.hpp"
#include "search/game.hpp"

namespace yomi::search {

// Aligned, so that no two locks share a cache line.
template <class Node, class EdgeType>
struct alignas(kCacheLine) BasicNode {
  using Edge = EdgeType;
  using Move = decltype(Edge::move);
  using Sums = decltype(Edge::played);

  // Fixed before other threads can see the node.
  std::uint64_t key = 0;
  Node* nextInBucket = nullptr;
  Player mover = Player::First;

  bool isReachable = false;  // used between searches only

  SpinLock lock;
  Sums total;               // guarded by `lock`
  std::vector<Edge> edges;  // their moves and priors are fixed, the rest guarded by `lock`

  // Those of `options` that come after the edges it has.
  void addEdges(std::span<const Option<Move>> options) {
    edges.reserve(options.size());
    for (std::size_t i = edges.size(); i < options.size(); ++i) {
      edges.push_back({.prior = options[i].prior, .move = options[i].move});
    }
  }

  std::size_t bytes() const { return sizeof(Node) + edges.capacity() * sizeof(Edge); }
};

}  // namespace yomi::search
