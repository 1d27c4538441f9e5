// Ladders as KataGo's networks were trained to see them. One that needs a ko won fails.
#pragma once

#include "go/board.hpp"

namespace yomi::katago {

struct Ladders {
  // The chains in atari that can't get away even if they move first, and those with two liberties
  // that can't if their enemy does.
  Bitboard caught;
  // The ataris by which the side to play catches a chain of two liberties.
  Bitboard ataris;
};

Ladders laddersOn(const Board& board);

}  // namespace yomi::katago
