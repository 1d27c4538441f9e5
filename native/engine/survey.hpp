// All that can be said of a finished game's life and death without a network.
#pragma once

#include <vector>

#include "engine/aftermath.hpp"
#include "go/pass_alive.hpp"
#include "go/position.hpp"
#include "go/standoff.hpp"

namespace yomi {

struct Survey {
  Areas certain;
  std::vector<Standoff> standoffs;
  std::vector<float> ownership;  // empty without games
};

inline Survey surveyOf(const Position& position, int games) {
  const Board& board = position.board();
  return {certainAreas(board, position.rules().allowsSuicide), standoffsOn(board),
          aftermathOf(board, games)};
}

}  // namespace yomi
