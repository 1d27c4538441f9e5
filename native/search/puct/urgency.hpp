// How much a move deserves the next visit: its value, and its share of the visits by its prior.
#pragma once

#include <algorithm>
#include <cmath>

#include "search/node.hpp"
#include "search/tally.hpp"
#include "search/utility.hpp"

namespace yomi::search::puct {

struct Tuning {
  float exploration;
  float firstPlayPenalty;  // how much worse than its parent an untried move is taken to be
  float firstPlayWeight;   // how many visits that guess is worth
  float virtualLoss;       // what share of a lost game each descent in flight counts as
  ScoreShare scoreShare;
  int batchSize;
};

template <class Move>
struct Node;

template <class Move>
struct Edge {
  Tally played{};
  Node<Move>* child = nullptr;
  float prior = 0;
  Move move;
  std::uint16_t inFlight = 0;  // at most the threads times the batch size
};

// A node begins as a bud, with the priors from its one evaluation and no edges. About half never
// get a second visit, and an option takes a fifth of an edge's room.
template <class Move>
struct Node : BasicNode<Node<Move>, Edge<Move>> {
  using Base = BasicNode<Node<Move>, Edge<Move>>;

  std::vector<Option<Move>> bud;  // guarded by `lock`, as `edges` is while this has any

  void addEdges(std::span<const Option<Move>> options) {
    Base::addEdges(options);
    bud = std::vector<Option<Move>>();
  }

  std::size_t bytes() const { return Base::bytes() + bud.capacity() * sizeof(Option<Move>); }
};

// The formula at one node.
template <class Move>
class Urgency {
 public:
  using Node = puct::Node<Move>;
  using Tuning = puct::Tuning;

  Urgency(const Node& node, bool /*isRoot*/, Utility utility, const Tuning& tuning)
      : tuning_(tuning), utility_(utility.seenBy(node.mover)) {
    const auto visits = static_cast<float>(std::max(node.total.visits, 1U));
    firstPlayValue_ = utility_.sum(node.total) / visits - tuning.firstPlayPenalty;
    exploration_ = tuning.exploration * std::sqrt(visits);
  }

  float of(const Edge<Move>& edge) const { return value(edge) + bonus(edge); }

  float bonus(const Edge<Move>& edge) const {
    return exploration_ * edge.prior / static_cast<float>(edge.played.visits + edge.inFlight + 1);
  }

 private:
  // A weighted mean of the edge's own visits, the guess for an untried move, and virtual losses.
  float value(const Edge<Move>& edge) const {
    const float losses = tuning_.virtualLoss * static_cast<float>(edge.inFlight);
    const float sum = utility_.sum(edge.played) + tuning_.firstPlayWeight * firstPlayValue_ +
                      losses * (firstPlayValue_ - 0.5F);
    return sum / (static_cast<float>(edge.played.visits) + tuning_.firstPlayWeight + losses);
  }

  Tuning tuning_;
  Utility utility_;
  float firstPlayValue_;
  float exploration_;
};

}  // namespace yomi::search::puct
