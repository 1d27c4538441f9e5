// Matches trial/shapes.hpp on the eight points round a stone, by a table of all 3x3 patterns.
#pragma once

#include "playout/chains/stones.hpp"

namespace yomi::chains {

// In row-major order.
constexpr std::array<Cell, 8> kAround{-kStride - 1, -kStride, -kStride + 1, -1, 1,
                                      kStride - 1,  kStride,  kStride + 1};

class ShapeTable {
 public:
  // A column of three cells, with the middle one in the highest bits.
  static constexpr int kColumns = 64;
  template <class Codes>
  static constexpr Codes columnOf(Codes above, Codes level, Codes below) {
    return above | (below << 2) | (level << 4);
  }

  static const ShapeTable& of(Color mover);

  // A bit for each of kAround that is empty, and where the mover would make a shape.
  YOMI_INLINE unsigned around(const Stones& stones, Cell stone) const {
    std::array<std::uint64_t, 5> rows;
    YOMI_UNROLL for (int y = 0; y < 5; ++y) {
      rows[y] = stones.stretchFrom(stone + (y - 2) * kStride - 2);
    }
    unsigned matches = 0;
    YOMI_UNROLL for (int place = 8; place >= 0; --place) {
      if (place == 4) continue;
      const int y = place / 3;
      const std::uint64_t columns = columnOf(rows[y], rows[y + 1], rows[y + 2]);
      const auto column = [&](int x) { return (columns >> (8 * (place % 3 + x))) % kColumns; };
      matches = 2 * matches + ((std::uint64_t{middles_[column(0)][column(2)]} >> column(1)) & 1);
    }
    return matches;
  }

 private:
  explicit ShapeTable(Color mover);

  // For a left and a right column, a bit for each middle one. Its centre is empty, so 16 will do.
  std::array<std::array<std::uint16_t, kColumns>, kColumns> middles_{};
};

}  // namespace yomi::chains
