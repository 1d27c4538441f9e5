// Sets of points in many games at once: a vector per board row, a game per lane, a bit per column.
// Nothing here branches on a single game, so all lanes always do the same work. `L` says what a
// lane is: VectorLanes on a CPU, ThreadLane on a GPU.
#pragma once

#include "playout/lanes/target.hpp"

namespace yomi::lanes {

template <class L>
struct Plane {
  using Vec = typename L::Vec;
  static constexpr int kRows = L::kSide;

  Vec rows[kRows];  // NOLINT(modernize-avoid-c-arrays): std::array is outside the target region.

  YOMI_INLINE static Vec lowestBit(Vec bits) { return bits & -bits; }

  YOMI_INLINE Vec rowOrNothing(int y) const { return y >= 0 && y < kRows ? rows[y] : Vec{}; }

  YOMI_INLINE Plane operator|(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) result.rows[y] = rows[y] | other.rows[y];
    return result;
  }

  YOMI_INLINE Plane operator&(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) result.rows[y] = rows[y] & other.rows[y];
    return result;
  }

  YOMI_INLINE Plane operator^(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) result.rows[y] = rows[y] ^ other.rows[y];
    return result;
  }

  YOMI_INLINE Plane operator-(const Plane& other) const {
    Plane result;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) result.rows[y] = rows[y] & ~other.rows[y];
    return result;
  }

  // The same set in the lanes of `mask`, and the empty set in the others.
  YOMI_INLINE Plane where(Vec mask) const {
    Plane result;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) result.rows[y] = rows[y] & mask;
    return result;
  }

  // The columns that hold a point.
  YOMI_INLINE Vec columns() const {
    Vec bits{};
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) bits |= rows[y];
    return bits;
  }

  YOMI_INLINE Vec hasAny() const { return L::isNonZero(columns()); }

  YOMI_INLINE Vec hasSeveral() const {
    Vec seen{};
    Vec seenTwice{};
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) {
      seenTwice |= seen & rows[y];
      seen |= rows[y];
    }
    return L::isNonZero(seenTwice | (seen & (seen - 1)));
  }

  YOMI_INLINE Vec count() const {
    Vec total{};
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) total += L::popcount(rows[y]);
    return total;
  }

  YOMI_INLINE Vec adjacentRow(int y) const {
    return (rows[y] << 1) | (rows[y] >> 1) | rowOrNothing(y - 1) | rowOrNothing(y + 1);
  }

  // The points beside any point of the set. It may spill past the edge, so mask the result.
  YOMI_INLINE Plane adjacent() const {
    Plane result;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) { result.rows[y] = adjacentRow(y); }
    return result;
  }

  // The first point in row-major order.
  YOMI_INLINE Plane first() const {
    Plane result;
    Vec above{};
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) {
      result.rows[y] = lowestBit(rows[y]) & L::isZero(above);
      above |= rows[y];
    }
    return result;
  }

  // The point at `place` in row-major order, counting from zero.
  YOMI_INLINE Plane at(Vec place) const {
    Plane isItsRow;
    Vec row{};
    Vec placeInRow{};
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) {
      const Vec placeBelow = place - L::popcount(rows[y]);
      isItsRow.rows[y] = L::isLess(placeBelow & ~place, Vec{});
      row |= rows[y] & isItsRow.rows[y];
      placeInRow |= place & isItsRow.rows[y];
      place = placeBelow;
    }
    // A mask is minus one, and `row & (row - 1)` clears the lowest bit.
    YOMI_UNROLL for (int i = 0; i + 1 < L::kSide; ++i) row &=
        row + L::isLess(L::all(i), placeInRow);
    return isItsRow.where(lowestBit(row));
  }

  // One round of flood fill of a subset of `area`: along the rows and down, then up. The result is
  // not zero in the lanes where the set grew.
  YOMI_INLINE Vec growWithin(const Plane& area) {
    Plane downward;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) {
      // An addition's carry runs to the high end of a run of ones. The low end takes shifts.
      Vec row = rows[y] | (area.rows[y] & (~(area.rows[y] + rows[y]) | (rows[y] >> 1)));
      row |= area.rows[y] & (row >> 1);
      downward.rows[y] = row | (area.rows[y] & downward.rowOrNothing(y - 1));
    }
    Vec grew{};
    YOMI_UNROLL for (int y = kRows - 1; y >= 0; --y) {
      const Vec row = downward.rows[y] | (area.rows[y] & rowOrNothing(y + 1));
      grew |= row ^ rows[y];
      rows[y] = row;
    }
    return grew;
  }

  // The points of `area` that are connected, through `area`, to a point of this set.
  YOMI_INLINE Plane floodWithin(const Plane& area) const {
    Plane reached = *this & area;
    for (Vec grew = reached.columns(); L::any(grew);) grew = reached.growWithin(area);
    return reached;
  }

  YOMI_INLINE void setLane(int lane, const Bitboard& points) {
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) L::set(rows[y], lane, points.rows[y]);
  }

  // It visits every row, since a GPU can't index its registers.
  YOMI_INLINE void setLane(int lane, std::optional<Point> point) {
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) {
      L::set(rows[y], lane, point && point->y() == y ? 1U << point->x() : 0);
    }
  }

  YOMI_INLINE void clearLane(int lane) {
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) L::set(rows[y], lane, 0);
  }

  YOMI_INLINE Bitboard lane(int lane) const {
    Bitboard points;
    YOMI_UNROLL for (int y = 0; y < kRows; ++y) points.rows[y] = L::get(rows[y], lane);
    return points;
  }
};

}  // namespace yomi::lanes
