#pragma once

#include "go/bitboard.hpp"

namespace yomi::lanes {

// The masks that stay the same through every game on a board.
struct Frame {
  BoardSize size;
  Bitboard board;
  Bitboard edge;
  Bitboard inner;  // the points that have a neighbour on their right

  static constexpr Frame of(BoardSize size) {
    Frame frame{size, Bitboard::whole(size), Bitboard::whole(size),
                Bitboard::whole({size.width - 1, size.height})};
    for (int y = 1; y + 1 < size.height; ++y) frame.edge.rows[y] = 1U | (1U << (size.width - 1));
    return frame;
  }
};

}  // namespace yomi::lanes
