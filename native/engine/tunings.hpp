// The live search's constants. docs/search.md says how they were chosen.
#pragma once

#include <cmath>

#include "go/types.hpp"
#include "search/puct/urgency.hpp"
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

constexpr search::puct::Tuning kNetworkTuning{.exploration = 0.3F,
                                              .firstPlayPenalty = 0.04F,
                                              .firstPlayWeight = 0.1F,
                                              .virtualLoss = 0.5F,
                                              .scoreShare = {.even = 0.55F, .decided = 0.9F},
                                              .batchSize = 4};

// Playouts judge small boards about as well as the network does, and large ones far worse. On a
// board under 7x7 the network has never been trained.
inline int playoutsBesideNetwork(BoardSize size) {
  if (size.points() > 100) return 0;
  return std::min(size.width, size.height) < 7 ? 12 : 8;
}

// What each of those playouts counts for in a visit's value and score. The network has the rest.
constexpr double kPlayoutShare = 1.0 / 16;

inline float scoreSpread(BoardSize size) {
  return 3 * std::sqrt(static_cast<float>(size.points()));
}

}  // namespace yomi
