// Sets of points in many games at once: a game per lane, a bit per column, and a vector for each
// word of the layout. Nothing here branches on a single game, so all lanes always do the same work.
// `L` says what a lane is: VectorLanes on a CPU, ThreadLane on a GPU.
#pragma once

#include "playout/lanes/target.hpp"

namespace yomi::lanes {

template <class L>
struct Plane {
  using Vec = typename L::Vec;
  static constexpr int kWords = L::kWords;

  Vec words[kWords];  // NOLINT(modernize-avoid-c-arrays): std::array is outside the target region.

  YOMI_INLINE static Plane inAllLanes(const Bitboard& points) {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = L::all(L::word(points, i));
    return result;
  }

  // What lies `down` rows below word `i`, or above it.
  YOMI_INLINE Vec below(int i, int down = 1) const {
    if (i + down >= 0 && i + down < kWords) return words[i + down];
    if constexpr (L::kBands == 1) {
      return Vec{};
    } else {
      return down < 0 ? words[i + down + kWords] << L::kBandBits
                      : words[i + down - kWords] >> L::kBandBits;
    }
  }
  YOMI_INLINE Vec above(int i) const { return below(i, -1); }

  YOMI_INLINE Plane operator|(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = words[i] | other.words[i];
    return result;
  }

  YOMI_INLINE Plane operator&(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = words[i] & other.words[i];
    return result;
  }

  YOMI_INLINE Plane operator^(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = words[i] ^ other.words[i];
    return result;
  }

  YOMI_INLINE Plane operator-(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = words[i] & ~other.words[i];
    return result;
  }

  // The same set in the lanes of `mask`, and the empty set in the others.
  YOMI_INLINE Plane where(Vec mask) const {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = words[i] & mask;
    return result;
  }

  // All its words laid over each other.
  YOMI_INLINE Vec overlaid() const {
    Vec bits{};
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) bits |= words[i];
    return bits;
  }

  YOMI_INLINE Vec hasAny() const { return L::isNonZero(overlaid()); }

  YOMI_INLINE Vec hasSeveral() const {
    Vec seen{};
    Vec seenTwice{};
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) {
      seenTwice |= seen & words[i];
      seen |= words[i];
    }
    return L::isNonZero(seenTwice | (seen & (seen - 1)));
  }

  YOMI_INLINE Vec count() const {
    Vec total{};
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) total += L::popcount(words[i]);
    return total;
  }

  YOMI_INLINE Vec adjacentWord(int i) const {
    return (words[i] + words[i]) | (words[i] >> 1) | above(i) | below(i);
  }

  // The points beside any point of the set. It may spill past the edge, so mask the result.
  YOMI_INLINE Plane adjacent() const {
    Plane result;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) result.words[i] = adjacentWord(i);
    return result;
  }

  // One of its points, if it has any.
  YOMI_INLINE Plane sample() const {
    Plane result;
    Vec earlier{};
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) {
      result.words[i] = words[i] & -words[i] & L::isZero(earlier);
      earlier |= words[i];
    }
    return result;
  }

  // One round of flood fill of a subset of `area`: along the rows and down, then up. The result is
  // not zero in the lanes where the set grew.
  YOMI_INLINE Vec growWithin(const Plane& area) {
    Plane downward = *this;
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) {
      // An addition's carry runs to the high end of a run of ones. The low end takes shifts.
      Vec word = words[i] | (area.words[i] & (~(area.words[i] + words[i]) | (words[i] >> 1)));
      word |= area.words[i] & (word >> 1);
      downward.words[i] = word | (area.words[i] & downward.above(i));
    }
    Vec grew{};
    YOMI_UNROLL for (int i = kWords - 1; i >= 0; --i) {
      downward.words[i] |= area.words[i] & downward.below(i);
      grew |= downward.words[i] ^ words[i];
      words[i] = downward.words[i];
    }
    return grew;
  }

  // The points of `area` that are connected, through `area`, to a point of this set.
  YOMI_INLINE Plane floodWithin(const Plane& area) const {
    Plane reached = *this & area;
    for (Vec grew = reached.overlaid(); L::any(grew);) grew = reached.growWithin(area);
    return reached;
  }

  YOMI_INLINE void setLane(int lane, const Bitboard& points) {
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) L::set(words[i], lane, L::word(points, i));
  }

  // It visits every word, since a GPU can't index its registers.
  YOMI_INLINE void setLane(int lane, std::optional<Point> point) {
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) {
      const bool isHere = point && L::wordOf(point->y()) == i;
      L::set(words[i], lane, isHere ? 1U << (L::shiftOf(point->y()) + point->x()) : 0);
    }
  }

  YOMI_INLINE void clearLane(int lane) {
    YOMI_UNROLL for (int i = 0; i < kWords; ++i) L::set(words[i], lane, 0);
  }

  YOMI_INLINE std::uint32_t row(int lane, int y) const {
    return L::row(L::get(words[L::wordOf(y)], lane), y);
  }

  YOMI_INLINE Bitboard lane(int lane) const {
    Bitboard points;
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) points.rows[y] = row(lane, y);
    return points;
  }
};

}  // namespace yomi::lanes
