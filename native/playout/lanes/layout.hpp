#pragma once

#include "go/bitboard.hpp"

namespace yomi::lanes {

// How the rows of a board of up to `Side` by `Side` are dealt out to words: like cards, until each
// word has `Bands` of them, a bit apart. So the row below is the same band of the next word, and
// only after the last word does it take a shift.
template <int Side, int Bands = 1>
struct Layout {
  static_assert(Side % Bands == 0);

  static constexpr int kSide = Side;
  static constexpr int kBands = Bands;
  static constexpr int kWords = Side / Bands;
  static constexpr int kBandBits = Side + 1;
  static constexpr int kWordBits = Bands * kBandBits <= 16 ? 16 : 32;

  static constexpr int wordOf(int y) { return y % kWords; }
  static constexpr int shiftOf(int y) { return y / kWords * kBandBits; }

  static constexpr std::uint32_t word(const Bitboard& points, int index) {
    std::uint32_t bits = 0;
    for (int band = 0; band < Bands; ++band) {
      bits |= points.rows[band * kWords + index] << (band * kBandBits);
    }
    return bits;
  }

  static constexpr std::uint32_t row(std::uint32_t word, int y) {
    return (word >> shiftOf(y)) & ((1U << Side) - 1);
  }
};

}  // namespace yomi::lanes
