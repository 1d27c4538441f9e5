// What is believed of a position, from the first player's side.
#pragma once

#include <cstdint>

#include "search/tally.hpp"
#include "search/utility.hpp"

namespace yomi::search::puct {

struct Estimate {
  std::uint32_t visits = 0;
  float weight = 0;      // of its evidence; an evaluation that the network is sure of weighs more
  float value = 0;       // the chance to win
  float score = 0;       // the lead before komi
  float variance = 0;    // of the worth, over its evidence
  float correction = 0;  // to the worth, for the network's errors in like positions

  static Estimate ofSaved(const Tally& tally) {
    return {tally.visits, static_cast<float>(tally.visits), static_cast<float>(tally.meanValue()),
            static_cast<float>(tally.meanScore())};
  }
  explicit operator Tally() const { return Tally::ofMeans(visits, value, score); }

  // Wins less losses.
  float netWins() const { return (2 * value - 1) * static_cast<float>(visits); }

  // To the first player. A correction is that player's too.
  float worth(Utility utility) const {
    return utility.perNetWin * (2 * value - 1) + utility.perPoint * score + correction;
  }

  // The same belief on `count` visits, where it now rests on `basis`.
  Estimate rescaled(std::uint32_t count, std::uint32_t basis) const {
    Estimate scaled = *this;
    scaled.visits = count;
    scaled.weight *= static_cast<float>(count) / static_cast<float>(basis);
    return scaled;
  }

  // Pools the evidence of both, of which one at least has some.
  void absorb(const Estimate& other, Utility utility) {
    const float share = other.weight / (weight + other.weight);
    const float gap = other.worth(utility) - worth(utility);
    visits += other.visits;
    weight += other.weight;
    value += share * (other.value - value);
    score += share * (other.score - score);
    correction += share * (other.correction - correction);
    variance += share * (other.variance - variance + (1 - share) * gap * gap);
  }
};

}  // namespace yomi::search::puct
