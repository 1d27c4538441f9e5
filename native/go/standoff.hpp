// Shapes in which neither side can move, known on sight. Playouts and small networks misjudge them.
#pragma once

#include <vector>

#include "go/area.hpp"
#include "go/board.hpp"

namespace yomi {

// Whether the side to play would only put two or more of its own stones in atari. Giving up a
// shape that leaves their captor one eye is not futile.
bool isFutileSelfAtari(const Board& board, Point point);

// A seki, or a bent four in the corner. It stands for as long as its walls live.
struct Standoff {
  Bitboard zone;
  Areas stones;    // within the zone, as is the next
  Areas areas;     // a seki's shared liberties are in neither
  Bitboard walls;  // the stones round the zone

  bool isSeki() const { return areas.black.any() && areas.white.any(); }

  // Whether `board` has its stones unchanged, and the `owners` leave its walls alive.
  bool standsWithin(const Board& board, const Areas& owners) const {
    const Bitboard& black = board.stones(Color::Black);
    const Bitboard& white = board.stones(Color::White);
    return Areas{black & zone, white & zone} == stones &&
           !(walls - (black & owners.black) - (white & owners.white)).any();
  }

  Areas laidOver(const Areas& owners) const {
    return {(owners.black - zone) | areas.black, (owners.white - zone) | areas.white};
  }
};

std::vector<Standoff> standoffsOn(const Board& board);

}  // namespace yomi
