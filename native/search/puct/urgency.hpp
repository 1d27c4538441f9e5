// How much a move deserves the next visit: its worth, and its share of the visits by its prior.
#pragma once

#include <algorithm>
#include <cmath>

#include "numeric/elementary.hpp"
#include "search/puct/node.hpp"
#include "search/puct/tuning.hpp"

namespace yomi::search::puct {

// The formula at one node.
template <class Move>
class Urgency {
 public:
  using Node = puct::Node<Move>;
  using Tuning = puct::Tuning;

  Urgency(const Node& node, bool isRoot, Utility utility, const Tuning& tuning)
      : utility_(utility),
        sign_(signOf(node.mover)),
        virtualLoss_(tuning.virtualLoss),
        weightPerVisit_(node.total.weight / static_cast<float>(node.total.visits + 1)) {
    float weight = 0;
    float triedPrior = 0;
    for (const Edge<Move>& edge : node.edges) {
      weight += edge.played.weight;
      if (edge.played.visits > 0) triedPrior += edge.prior;
    }
    exploration_ = explorationOf(node.total, weight, tuning);

    // A few unlikely moves say less about the untried ones than the node's own evaluation does.
    const float trust = std::min(triedPrior * triedPrior, 1.0F);
    const float worth = trust * node.total.worth(utility) + (1 - trust) * node.own.worth(utility);
    const float penalty = tuning.firstPlayPenalty * (isRoot ? 0.5F : 1);
    firstPlayWorth_ = sign_ * worth - penalty * std::sqrt(triedPrior);
  }

  float of(const Edge<Move>& edge) const { return worth(edge) + bonus(edge); }

  float bonus(const Edge<Move>& edge) const {
    return exploration_ * edge.prior / (1 + edge.played.weight + weightInFlight(edge));
  }

 private:
  static float explorationOf(const Estimate& total, float weight, const Tuning& tuning) {
    constexpr float kLargeNode = 500;
    constexpr float kUsualWeight = 2;  // how much evidence the usual spread counts for
    const float usual = tuning.usualSpread;
    const float variance = (kUsualWeight * usual * usual + total.weight * total.variance) /
                           (kUsualWeight + std::max(total.weight - 1, 0.0F));
    const auto growth = static_cast<float>(numeric::log(1 + weight / kLargeNode));
    return tuning.exploration * (1 + tuning.explorationGrowth * growth) *
           (1 + tuning.spreadInfluence * (std::sqrt(variance) / usual - 1)) *
           std::sqrt(weight + 0.01F);
  }

  float weightInFlight(const Edge<Move>& edge) const {
    return weightPerVisit_ * static_cast<float>(edge.inFlight);
  }

  float worth(const Edge<Move>& edge) const {
    const Estimate& played = edge.played;
    const float mean = played.visits == 0 ? firstPlayWorth_ : sign_ * played.worth(utility_);
    if (edge.inFlight == 0) return mean;
    const float losses = virtualLoss_ * weightInFlight(edge);
    return mean - 0.5F * losses / (losses + played.weight);
  }

  Utility utility_;
  float sign_;
  float virtualLoss_;
  float weightPerVisit_;
  float exploration_;
  float firstPlayWorth_;
};

}  // namespace yomi::search::puct
