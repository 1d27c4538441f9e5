// What stands on each cell, a byte each, so that one load reads a stretch of a row.
#pragma once

#include <cstdint>
#include <cstring>

#include "go/bitboard.hpp"
#include "playout/chains/cells.hpp"

namespace yomi::chains {

// The edge has both colours' bits.
enum Content : std::uint8_t { kEmpty, kBlackStone, kWhiteStone, kEdge };

constexpr Content stoneOf(Color color) { return color == Color::Black ? kBlackStone : kWhiteStone; }

class Stones : public Grid<Content, 3 * kStride> {
 public:
  // The contents of eight cells, the first in the lowest byte.
  YOMI_INLINE std::uint64_t stretchFrom(Cell cell) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &(*this)[cell], sizeof bytes);
    return bytes;
  }

  YOMI_INLINE Bitboard of(Color color, BoardSize size) const {
    constexpr std::uint64_t kLowBits = 0x0101010101010101;
    constexpr std::uint64_t kGatherIntoTopByte = 0x0102040810204080;
    Bitboard points;
    for (int y = 0; y < size.height; ++y) {
      YOMI_UNROLL for (int x = 0; x < kMaxSide; x += 8) {
        const std::uint64_t bits = (stretchFrom(cellOf({x, y})) / stoneOf(color)) & kLowBits;
        points.rows[y] |= ((bits * kGatherIntoTopByte) >> 56) << x;
      }
      points.rows[y] &= (1U << size.width) - 1;
    }
    return points;
  }
};

}  // namespace yomi::chains
