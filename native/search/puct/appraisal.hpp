// What a node's evaluation and its edges add up to. A plain mean would count every move that was
// tried and refuted, though no player would choose one.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "search/puct/node.hpp"
#include "search/puct/tuning.hpp"

namespace yomi::search::puct {

// The caller holds the lock of any node that it passes.
template <class Move>
class Appraisal {
 public:
  Appraisal(const Tuning& tuning, Utility utility) : tuning_(tuning), utility_(utility) {}

  // Works out the node's total afresh. `tried` is scratch space.
  void reconsider(Node<Move>& node, std::vector<Estimate>& tried) const {
    listTried(node, tried);
    const Estimate below = pooled(tried, signOf(node.mover));
    // The weight to the power 3/4, so that no one node speaks for all that are like it.
    const float say = std::sqrt(below.weight * std::sqrt(below.weight));
    const float error = below.worth(utility_) - node.own.worth(utility_);
    node.total = node.own;
    node.total.correction += tuning_.correctionRate * node.correction.exchange(error, say);
    if (below.visits > 0) node.total.absorb(below, utility_);
  }

  // Of the well-tried moves, the one that is best at the low end of what it may be worth.
  const Edge<Move>* safestMove(const Node<Move>& node) const {
    constexpr float kWellTried = 0.15F;  // as a share of the most tried
    constexpr float kWidestSpread = 0.5F;
    float most = 0;
    for (const Edge<Move>& edge : node.edges) most = std::max(most, edge.played.weight);
    const Edge<Move>* best = nullptr;
    float bestBound = 0;
    for (const Edge<Move>& edge : node.edges) {
      if (edge.played.visits == 0 || edge.played.weight < kWellTried * most) continue;
      // A few visits that happen to agree prove nothing.
      const auto visits = static_cast<float>(edge.played.visits);
      const float unseen = kWidestSpread * kWidestSpread / (visits * visits * visits);
      const float error = std::sqrt((edge.played.variance + unseen) / visits);
      const float bound =
          signOf(node.mover) * edge.played.worth(utility_) - tuning_.caution * error;
      if (best != nullptr && bound <= bestBound) continue;
      best = &edge;
      bestBound = bound;
    }
    return best;
  }

 private:
  // The likeliest first. One that is worse than those before it loses weight beyond twice its
  // prior's share: threads, batches and the focus force such visits.
  void listTried(const Node<Move>& node, std::vector<Estimate>& tried) const {
    tried.clear();
    float priors = 0;
    float weights = 0;
    float worths = 0;
    for (const Edge<Move>& edge : node.edges) {
      if (edge.played.visits == 0) continue;
      Estimate& each = tried.emplace_back(edge.played);
      const float worth = signOf(node.mover) * each.worth(utility_);
      if (priors > 0) {
        const float gap = std::max(worths / weights - worth, 0.0F);
        const float unearned = std::max(each.weight - 2 * weights * edge.prior / priors, 0.0F);
        each.weight -= unearned * gap / (gap + tuning_.noiseScale);
      }
      priors += edge.prior;
      weights += each.weight;
      worths += each.weight * worth;
    }
  }

  // Weight moves from the worse moves to the better, the more so the surer the difference is.
  Estimate pooled(std::span<const Estimate> tried, float sign) const {
    float weights = 0;
    float worths = 0;
    for (const Estimate& each : tried) {
      weights += each.weight;
      worths += each.weight * each.worth(utility_);
    }
    Estimate sum;
    for (Estimate each : tried) {
      const float gap = sign * (each.worth(utility_) - worths / weights);
      const float sureness = gap * std::sqrt(std::sqrt(each.weight)) / tuning_.badMoveScale;
      const float chanceOfBetter = 0.501F + 0.5F * sureness / std::sqrt(2 + sureness * sureness);
      each.weight *= std::sqrt(std::sqrt(chanceOfBetter));
      sum.absorb(each, utility_);
    }
    sum.weight = weights;
    return sum;
  }

  const Tuning& tuning_;
  Utility utility_;
};

}  // namespace yomi::search::puct
