// How much a move deserves the next playout: UCT with RAVE, priors and virtual loss. Plain priors
// are 0 for an ordinary move and 1 for a clear good sign; a network's are probabilities, for PUCT.
//
// Only +, -, *, / and the square root are used. IEEE 754 fixes their results, and the build forbids
// fused multiply-add, so every machine computes the same bits.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "search/node.hpp"
#include "search/settings.hpp"

namespace yomi::search {

// Within 0.006 of ln(count), for a count of one or more.
inline float naturalLog(std::uint32_t count) {
  const auto exponent = static_cast<int>(std::bit_width(count)) - 1;
  const float fraction = static_cast<float>(count) / static_cast<float>(1U << exponent) - 1;
  return 0.693147F * (static_cast<float>(exponent) + fraction + 0.346F * fraction * (1 - fraction));
}

// What a game is worth: a mix of winning and of the score, in which a win is worth 1 more than a
// loss. The further the root is from even, the less winning tells moves apart, so the more the
// score counts.
struct Utility {
  float perHalfWin;
  float perPoint;
  int resolution;

  static Utility at(const Tally& root, const Settings& settings) {
    const auto parts = static_cast<float>(settings.resolution);
    const float lean =
        (static_cast<float>(root.halfWins) / parts - static_cast<float>(root.visits)) /
        static_cast<float>(root.visits + 1);
    const Tuning& tuning = settings.tuning;
    const float share = tuning.scoreShare + (tuning.decidedShare - tuning.scoreShare) * lean * lean;
    return {(1 - share) / 2 / parts, share / (2 * settings.scoreSpread) / parts,
            settings.resolution};
  }

  Utility seenBy(Player player) const {
    return player == Player::First ? *this : Utility{-perHalfWin, -perPoint, resolution};
  }

  float sum(const Tally& tally) const {
    const std::int64_t netWins = tally.halfWins - std::int64_t{tally.visits} * resolution;
    return perHalfWin * static_cast<float>(netWins) + perPoint * static_cast<float>(tally.score);
  }
};

// The formula at one node.
class Urgency {
 public:
  template <class Move>
  Urgency(const Node<Move>& node, bool isRoot, Utility utility, const Tuning& tuning)
      : tuning_(tuning),
        utility_(utility.seenBy(node.mover)),
        parentValue_(utility_.sum(node.total) / static_cast<float>(node.total.visits + 1)),
        exploration_(tuning.exploration * std::sqrt(naturalLog(node.total.visits + 2))) {
    if (tuning.policyExploration > 0) {
      const auto visits = static_cast<float>(std::max(node.total.visits, 1U));
      parentValue_ = utility_.sum(node.total) / visits - tuning.firstPlayPenalty;
      exploration_ = tuning.policyExploration * std::sqrt(visits);
      return;
    }
    if (!isRoot) return;
    const float visitsPerMove =
        static_cast<float>(node.total.visits) / static_cast<float>(node.edges.size());
    exploration_ = std::max(exploration_, tuning.rootBreadth * std::sqrt(visitsPerMove));
  }

  // A weighted mean of the edge's own games, its RAVE games, the parent's value and virtual losses.
  template <class Move>
  float value(const Edge<Move>& edge) const {
    const auto raveVisits = static_cast<float>(edge.later.visits);
    const float raveDiscount = tuning_.raveLimit / (tuning_.raveLimit + raveVisits + 1);
    const float losses = tuning_.virtualLoss * static_cast<float>(edge.inFlight);
    const float sum = utility_.sum(edge.played) + raveDiscount * utility_.sum(edge.later) +
                      tuning_.parentWeight * parentValue_ + losses * (parentValue_ - 0.5F);
    return sum / (static_cast<float>(edge.played.visits) + raveDiscount * raveVisits +
                  tuning_.parentWeight + losses);
  }

  // The exploration term and the prior, which both fade as the edge is visited.
  template <class Move>
  float bonus(const Edge<Move>& edge) const {
    const auto visits = static_cast<float>(edge.played.visits + edge.inFlight);
    if (tuning_.policyExploration > 0) return exploration_ * edge.prior / (visits + 1);
    return (exploration_ + tuning_.priorBonus * edge.prior) /
           std::sqrt(visits + tuning_.parentWeight);
  }

  template <class Move>
  float of(const Edge<Move>& edge) const {
    return value(edge) + bonus(edge);
  }

 private:
  Tuning tuning_;
  Utility utility_;
  float parentValue_;
  float exploration_;
};

}  // namespace yomi::search
