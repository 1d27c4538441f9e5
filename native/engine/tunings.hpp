// The live search's constants. docs/search.md says how they were chosen.
#pragma once

#include <cmath>

#include "go/types.hpp"
#include "search/puct/tuning.hpp"
#include "search/rave/urgency.hpp"

namespace yomi {

constexpr search::rave::Tuning kPlayoutTuning{.exploration = 0.025F,
                                              .rootBreadth = 0.025F,
                                              .priorBonus = 0.22F,
                                              .parentWeight = 55,
                                              .raveLimit = 1200,
                                              .virtualLoss = 0.55F,
                                              .scoreShare = {.even = 0.2F, .decided = 0.8F},
                                              .visitsToExpand = 4,
                                              .batchSize = 32};

// Plain UCB1 on wins alone: the baseline that the rest is measured against.
constexpr search::rave::Tuning kTextbookTuning{.exploration = 1.41421356F,
                                               .rootBreadth = 0,
                                               .priorBonus = 0,
                                               .parentWeight = 1e-6F,
                                               .raveLimit = 0,
                                               .virtualLoss = 1,
                                               .scoreShare = {.even = 0, .decided = 0},
                                               .visitsToExpand = 1,
                                               .batchSize = 32};

constexpr search::puct::Tuning kNetworkTuning{.scoreShare = {.even = 0.37F, .decided = 0.5F},
                                              .exploration = 0.32F,
                                              .explorationGrowth = 0.45F,
                                              .usualSpread = 0.13F,
                                              .spreadInfluence = 0.85F,
                                              .firstPlayPenalty = 0.065F,
                                              .virtualLoss = 0.5F,
                                              .usualDoubt = 0.08F,
                                              .noiseScale = 0.033F,
                                              .badMoveScale = 0.24F,
                                              .correctionRate = 0.45F,
                                              .caution = 5,
                                              .batch = {.visitsPerDescent = 16}};

// To fill a device, a search's threads together may have one more leaf out for so many visits.
constexpr int kVisitsPerLeafOnDevice = 32;

// A rough network's score is a better guide than its chance to win.
constexpr search::puct::Tuning kRoughNetworkTuning = [] {
  search::puct::Tuning tuning = kNetworkTuning;
  tuning.scoreShare = {.even = 0.55F, .decided = 0.9F};
  tuning.spreadInfluence = 0;
  tuning.firstPlayPenalty = 0.045F;
  tuning.batch.visitsPerDescent = 2;
  return tuning;
}();

// The embedded network was trained on no smaller board.
inline bool isKnownToRoughNetwork(BoardSize size) { return std::min(size.width, size.height) >= 7; }

// Playouts judge small boards about as well as a rough network does, and large ones far worse.
inline int playoutsBesideNetwork(BoardSize size) {
  if (size.points() > 100) return 0;
  return isKnownToRoughNetwork(size) ? 8 : 12;
}

// What each of those playouts counts for in a visit's value and score. The network has the rest.
constexpr double kPlayoutShare = 1.0 / 16;

inline float scoreSpread(BoardSize size) {
  return 3 * std::sqrt(static_cast<float>(size.points()));
}

}  // namespace yomi
