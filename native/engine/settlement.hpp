// A board on which nothing is left to decide has a count, and needs no estimate.
#pragma once

#include <optional>

#include "evaluation/back_end.hpp"

namespace yomi {

// Black's lead by the count, if the network's `ownership` leaves no doubt about any chain or
// region. Neutral points must be filled, unless the game `isOver`.
std::optional<double> settledLead(const Position& position,
                                  const evaluation::Evaluation::PerPoint& ownership, bool isOver);

}  // namespace yomi
