// What a network's heads give, before any of it is turned into chances and points.
#pragma once

#include <array>

#include "evaluation/back_end.hpp"
#include "go/turn.hpp"
#include "network/katago/model.hpp"

namespace yomi::katago {

// From the side of the player to move, on the turned board.
struct Outputs {
  struct Policy {
    evaluation::Evaluation::PerPoint points;
    float pass;
  };

  std::array<Policy, 2> policies;  // the plain one, and the optimistic one where there is one
  evaluation::Evaluation::PerPoint ownership;
  std::array<float, 3> outcome;  // a win, a loss and no result
  std::array<float, 6> scores;
};

// Throws std::runtime_error if an output is no number, as with weights that were damaged.
evaluation::Evaluation interpret(const Outputs& outputs, const Model& model,
                                 const Position& position, const Turn& turn);

}  // namespace yomi::katago
