// A board on which nothing is left to decide has a count, and needs no estimate.
#pragma once

#include <optional>

#include "evaluation/back_end.hpp"

namespace yomi {

struct Settlement {
  double lead;   // Black's, by the count
  bool hasDame;  // filling them may yet force a connection
};

// Gives nothing unless the network's `ownership` of every stone and every point of territory is at
// least `sure`, or is that of a seki.
std::optional<Settlement> settlementOf(const Position& position,
                                       const evaluation::Evaluation::PerPoint& ownership,
                                       float sure);

// Black's lead in a game that has ended under rules by which every stone on the board lives.
double leadAsItStands(const Position& position);

}  // namespace yomi
