#pragma once

#include <algorithm>

#include "search/node.hpp"
#include "search/puct/corrections.hpp"
#include "search/puct/estimate.hpp"

namespace yomi::search::puct {

template <class Move>
struct Node;

template <class Move>
struct Edge {
  Estimate played{};  // the child's, as it was at the edge's last visit
  Node<Move>* child = nullptr;
  float prior = 0;
  Move move;
  std::uint16_t inFlight = 0;  // at most the threads times the batch size
};

// A node begins as a bud, with the priors from its one evaluation and no edges. About half never
// get a second visit, and an option takes a fifth of an edge's room. A node on a saved line begins
// instead with the saved edges alone, and is evaluated when a descent first reaches it.
//
// Its evaluation is a visit of the edge above it, and none of its own. `lock` guards all fields.
template <class Move>
struct Node : BasicNode<Node<Move>, Edge<Move>> {
  using Base = BasicNode<Node<Move>, Edge<Move>>;

  bool isEvaluated = false;
  Estimate own;  // the evaluation, and any saved visits that no edge accounts for
  Correction correction;
  std::vector<Option<Move>> bud;

  // An edge for each option, in their order. One that it has already keeps its results.
  void setEdges(std::span<const Option<Move>> options) {
    std::vector<Edge<Move>> edges;
    edges.reserve(options.size());
    for (const auto& [move, prior] : options) {
      const auto known = std::ranges::find(this->edges, move, &Edge<Move>::move);
      edges.push_back(known == this->edges.end() ? Edge<Move>{.move = move} : *known);
      edges.back().prior = prior;
    }
    this->edges = std::move(edges);
    bud = std::vector<Option<Move>>();
  }

  std::size_t bytes() const {
    constexpr std::size_t kPoolBytes = 100;  // with its place in the table; most have one member
    return Base::bytes() + bud.capacity() * sizeof(Option<Move>) + kPoolBytes;
  }
};

}  // namespace yomi::search::puct
