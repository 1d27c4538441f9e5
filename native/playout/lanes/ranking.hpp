// Counts a set's points row by row, and then finds the k-th of them in row-major order.
#pragma once

#include "playout/lanes/plane.hpp"

namespace yomi::lanes {

// The bit at `place` among those of one row, counting from zero.
template <class L>
YOMI_INLINE typename L::Vec bitAt(typename L::Vec row, typename L::Vec place) {
  // A mask is minus one, and `row & (row - 1)` clears the lowest bit.
  YOMI_UNROLL for (int i = 0; i + 1 < L::kSide; ++i) row &= row + L::isLess(L::all(i), place);
  return row & -row;
}

// For a row a word.
template <class L, int Bands = L::kBands>
class Ranking {
  using Vec = typename L::Vec;

 public:
  YOMI_INLINE explicit Ranking(const Plane<L>& points) : points_(points) {}

  YOMI_INLINE Vec count() const { return points_.count(); }

  YOMI_INLINE Plane<L> at(Vec place) const {
    Plane<L> isItsRow;
    Vec row{};
    Vec placeInRow{};
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      const Vec placeBelow = place - L::popcount(points_.words[y]);
      isItsRow.words[y] = L::isLess(placeBelow & ~place, Vec{});
      row |= points_.words[y] & isItsRow.words[y];
      placeInRow |= place & isItsRow.words[y];
      place = placeBelow;
    }
    return isItsRow.where(bitAt<L>(row, placeInRow));
  }

 private:
  const Plane<L>& points_;
};

// For three rows of nine a word. Each row's figure lies in its own band, so that one addition or
// comparison serves three.
template <class L>
class Ranking<L, 3> {
  using Vec = typename L::Vec;
  static_assert(L::kSide == 9);

 public:
  YOMI_INLINE explicit Ranking(const Plane<L>& points) : points_(points) {
    Vec inBand{};
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      startsInBand_.words[i] = inBand;
      inBand += countRows(points.words[i]);
    }
    inBand_ = inBand;
    bandStarts_ = (inBand << kBand) + (inBand << (2 * kBand));
  }

  YOMI_INLINE Vec count() const { return ((bandStarts_ + inBand_) >> (2 * kBand)) & kRow; }

  YOMI_INLINE Plane<L> at(Vec place) const {
    // A band's spare bit is left set in the rows that begin at the place, or before it.
    const Vec inBands =
        (place | (place << kBand) | (place << (2 * kBand))) + kSpareBits - bandStarts_;
    Plane<L> places;
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      places.words[i] = inBands - startsInBand_.words[i];
    }
    // What has spilled past the last band would pass for a tenth row.
    places.words[0] &= (1 << (3 * kBand)) - 1;

    Plane<L> itsRow;
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      const Vec isLast = places.words[i] & ~places.below(i) & kSpareBits;
      itsRow.words[i] = isLast - (isLast >> L::kSide);
    }
    const Vec inRow = (places & itsRow).overlaid();
    const Vec placeInRow = (inRow | (inRow >> kBand) | (inRow >> (2 * kBand))) & kRow;
    return itsRow.where(bitAt<L>((points_ & itsRow).overlaid(), placeInRow));
  }

 private:
  static constexpr int kBand = L::kBandBits;
  static constexpr std::uint32_t kRow = (1 << L::kSide) - 1;
  static constexpr std::uint32_t kEachBand = 1 | (1 << kBand) | (1 << (2 * kBand));
  static constexpr std::uint32_t kSpareBits = kEachBand << L::kSide;

  // First each octal digit's bits, then a row's three digits.
  YOMI_INLINE static Vec countRows(Vec rows) {
    const Vec digits =
        rows - ((rows >> 1) & (0333 * kEachBand)) - ((rows >> 2) & (0111 * kEachBand));
    return ((digits + (digits >> 3)) & (7 * kEachBand)) + ((digits >> 6) & (7 * kEachBand));
  }

  const Plane<L>& points_;
  Plane<L> startsInBand_;
  Vec inBand_;
  Vec bandStarts_;
};

}  // namespace yomi::lanes
