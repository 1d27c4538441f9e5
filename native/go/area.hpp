// Area scoring with every stone counted as alive.
#pragma once

#include "go/bitboard.hpp"

namespace yomi {

// Each side's stones, and the empty regions that touch that side alone.
struct Areas {
  Bitboard black;
  Bitboard white;

  static constexpr Areas of(BoardSize size, const Bitboard& black, const Bitboard& white) {
    const Bitboard empty = Bitboard::whole(size) - black - white;
    const Bitboard reachesBlack = black.adjacent().floodWithin(empty);
    const Bitboard reachesWhite = white.adjacent().floodWithin(empty);
    return {black | (reachesBlack - reachesWhite), white | (reachesWhite - reachesBlack)};
  }

  // Black's area less White's, before komi.
  constexpr int score() const { return black.count() - white.count(); }
  constexpr bool operator==(const Areas&) const = default;
};

}  // namespace yomi
