// Statistics sit on edges, so that two lines can lead to one node and each keep its own counts.
#pragma once

#include <cstdint>
#include <vector>

#include "parallel/threads.hpp"
#include "search/game.hpp"

namespace yomi::search {

template <class Move>
struct Node;

template <class Move>
struct Edge {
  Tally played;  // the games that took this edge
  Tally later;   // the games through its node in which the mover got to this move first (RAVE)
  Node<Move>* child = nullptr;
  float prior = 0;
  Move move;
  std::uint32_t inFlight = 0;
};

// Aligned, so that no two locks share a cache line.
template <class Move>
struct alignas(kCacheLine) Node {
  // Fixed before other threads can see the node.
  std::uint64_t key = 0;
  Node* nextInBucket = nullptr;
  Player mover = Player::First;

  bool isReachable = false;  // used between searches only

  SpinLock lock;
  Tally total;                    // guarded by `lock`
  std::vector<Edge<Move>> edges;  // their moves and priors are fixed, the rest guarded by `lock`

  // Those of `options` that come after the edges it has.
  void addEdges(std::span<const Option<Move>> options) {
    edges.reserve(options.size());
    for (std::size_t i = edges.size(); i < options.size(); ++i) {
      edges.push_back({{}, {}, nullptr, options[i].prior, options[i].move});
    }
  }

  std::size_t bytes() const { return sizeof(Node) + edges.capacity() * sizeof(Edge<Move>); }
};

}  // namespace yomi::search
