// How much of a game's past KataGo's networks are shown, which changes round a game's end.
#pragma once

#include <array>

#include "go/position.hpp"

namespace yomi::katago {

struct History {
  static constexpr int kMostMoves = 5;

  explicit History(const Position& position);

  int moveCount = 0;
  std::array<Move, kMostMoves> moves;  // the latest first
  std::array<const Board*, 3> boards;  // now, a move ago and two ago, as far as the moves reach
  bool wouldPassEndPlay = false;
};

}  // namespace yomi::katago
