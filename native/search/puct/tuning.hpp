#pragma once

#include <algorithm>
#include <cstdint>

#include "search/utility.hpp"

namespace yomi::search::puct {

// Descents that go together choose worse, which a small tree can't afford. So a batch starts at one
// descent, and gains one for so many visits.
struct Ramp {
  int most = 1;
  int visitsPerDescent = 1;

  int descentsAt(std::uint32_t visits) const {
    return static_cast<int>(std::min<std::uint32_t>(1 + visits / visitsPerDescent, most));
  }
};

// Worth is in the units of utility.hpp. docs/search.md explains each technique.
struct Tuning {
  ScoreShare scoreShare;

  float exploration;
  float explorationGrowth;  // the share that it gains each time a large node grows e-fold
  float usualSpread;        // of the worth below a node
  float spreadInfluence;    // how far exploration follows a node's own spread, from 0 to 1
  float firstPlayPenalty;   // for an untried move, once the tried ones have all of the prior
  float virtualLoss;        // what share of a lost game each descent in flight counts as

  float usualDoubt;      // an evaluation with this standard error weighs about 1
  float noiseScale;      // a move this much worse loses half of the weight that it didn't earn
  float badMoveScale;    // the smaller it is, the less a node's worse moves count
  float correctionRate;  // the share of the network's error in like positions that is made good
  float caution;         // the best move is the best at this many standard errors below its mean

  Ramp batch;
  Ramp batchOnDevice{};  // it counts where it is the larger
};

}  // namespace yomi::search::puct
