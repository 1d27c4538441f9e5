// How much a move deserves the next playout: UCT with RAVE, priors and virtual loss.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "search/node.hpp"
#include "search/rave/evaluator.hpp"
#include "search/utility.hpp"

namespace yomi::search::rave {

struct Tuning {
  float exploration;
  float rootBreadth;  // keeps a steady share of visits for the second-best moves at the root
  float priorBonus;
  float parentWeight;  // how many visits' worth of the parent's value a new move starts with
  float raveLimit;     // how many visits all-moves-as-first results can be worth; may be 0
  float virtualLoss;   // what share of a lost game each playout in flight counts as
  ScoreShare scoreShare;
  std::uint32_t visitsToExpand;
  int batchSize;
};

template <class Move>
struct Node;

template <class Move>
struct Edge {
  GameTally played{};  // the games that took this edge
  GameTally later{};   // the games through its node in which the mover got to this move first
  Node<Move>* child = nullptr;
  float prior = 0;
  Move move;
  std::uint32_t inFlight = 0;
};

template <class Move>
struct Node : BasicNode<Node<Move>, Edge<Move>> {};

// Within 0.006 of ln(count), for a count of one or more.
inline float naturalLog(std::uint32_t count) {
  const auto exponent = static_cast<int>(std::bit_width(count)) - 1;
  const float fraction = static_cast<float>(count) / static_cast<float>(1U << exponent) - 1;
  return 0.693147F * (static_cast<float>(exponent) + fraction + 0.346F * fraction * (1 - fraction));
}

// The formula at one node.
template <class Move>
class Urgency {
 public:
  using Node = rave::Node<Move>;
  using Tuning = rave::Tuning;

  Urgency(const Node& node, bool isRoot, Utility utility, const Tuning& tuning)
      : tuning_(tuning),
        utility_(utility.seenBy(node.mover)),
        parentValue_(utility_.sum(node.total) / static_cast<float>(node.total.visits + 1)),
        exploration_(tuning.exploration * std::sqrt(naturalLog(node.total.visits + 2))) {
    if (!isRoot) return;
    const float visitsPerMove =
        static_cast<float>(node.total.visits) / static_cast<float>(node.edges.size());
    exploration_ = std::max(exploration_, tuning.rootBreadth * std::sqrt(visitsPerMove));
  }

  float of(const Edge<Move>& edge) const { return value(edge) + bonus(edge); }

  // The exploration term and the prior, which both fade as the edge is visited.
  float bonus(const Edge<Move>& edge) const {
    const auto visits = static_cast<float>(edge.played.visits + edge.inFlight);
    return (exploration_ + tuning_.priorBonus * edge.prior) /
           std::sqrt(visits + tuning_.parentWeight);
  }

 private:
  // A weighted mean of the edge's own games, its RAVE games, the parent's value and virtual losses.
  float value(const Edge<Move>& edge) const {
    const auto raveVisits = static_cast<float>(edge.later.visits);
    const float raveDiscount = tuning_.raveLimit / (tuning_.raveLimit + raveVisits + 1);
    const float losses = tuning_.virtualLoss * static_cast<float>(edge.inFlight);
    const float sum = utility_.sum(edge.played) + raveDiscount * utility_.sum(edge.later) +
                      tuning_.parentWeight * parentValue_ + losses * (parentValue_ - 0.5F);
    return sum / (static_cast<float>(edge.played.visits) + raveDiscount * raveVisits +
                  tuning_.parentWeight + losses);
  }

  Tuning tuning_;
  Utility utility_;
  float parentValue_;
  float exploration_;
};

}  // namespace yomi::search::rave
