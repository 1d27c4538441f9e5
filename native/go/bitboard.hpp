// A set of points: one word per board row, bit x for column x.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "go/types.hpp"

namespace yomi {

struct Bitboard {
  std::array<std::uint32_t, kMaxSide> rows{};

  static constexpr Bitboard whole(BoardSize size) {
    Bitboard board;
    for (int y = 0; y < size.height; ++y) board.rows[y] = (1U << size.width) - 1;
    return board;
  }

  static constexpr Bitboard of(Point point) {
    Bitboard board;
    board.add(point);
    return board;
  }

  constexpr bool has(Point point) const { return ((rows[point.y()] >> point.x()) & 1U) != 0; }
  constexpr void add(Point point) { rows[point.y()] |= 1U << point.x(); }
  constexpr void remove(Point point) { rows[point.y()] &= ~(1U << point.x()); }
  constexpr bool operator==(const Bitboard&) const = default;

  constexpr bool any() const {
    std::uint32_t bits = 0;
    for (const std::uint32_t row : rows) bits |= row;
    return bits != 0;
  }

  constexpr int count() const {
    int total = 0;
    for (const std::uint32_t row : rows) total += std::popcount(row);
    return total;
  }

  constexpr Bitboard operator|(Bitboard other) const {
    for (int y = 0; y < kMaxSide; ++y) other.rows[y] |= rows[y];
    return other;
  }

  constexpr Bitboard operator&(Bitboard other) const {
    for (int y = 0; y < kMaxSide; ++y) other.rows[y] &= rows[y];
    return other;
  }

  constexpr Bitboard operator-(Bitboard other) const {
    for (int y = 0; y < kMaxSide; ++y) other.rows[y] = rows[y] & ~other.rows[y];
    return other;
  }

  // The points beside any point of the set. It may spill past the edge, so mask the result.
  constexpr Bitboard adjacent() const {
    Bitboard beside;
    for (int y = 0; y < kMaxSide; ++y) beside.rows[y] = (rows[y] << 1) | (rows[y] >> 1);
    for (int y = 1; y < kMaxSide; ++y) beside.rows[y] |= rows[y - 1];
    for (int y = 1; y < kMaxSide; ++y) beside.rows[y - 1] |= rows[y];
    return beside;
  }

  // The points of `area` that are connected, through `area`, to a point of this set.
  constexpr Bitboard floodWithin(const Bitboard& area) const {
    Bitboard reached = *this & area;
    for (Bitboard before; before != reached;) {
      before = reached;
      reached = reached | (reached.adjacent() & area);
    }
    return reached;
  }

  // Visits the points in row-major order.
  template <class Visit>
  constexpr void forEach(Visit visit) const {
    for (int y = 0; y < kMaxSide; ++y) {
      for (std::uint32_t row = rows[y]; row != 0; row &= row - 1) {
        visit(Point(std::countr_zero(row), y));
      }
    }
  }

  // Visits each connected part of the set, with its first point.
  template <class Visit>
  constexpr void forEachPart(Visit visit) const {
    Bitboard left = *this;
    for (int y = 0; y < kMaxSide; ++y) {
      while (left.rows[y] != 0) {
        const Point first(std::countr_zero(left.rows[y]), y);
        const Bitboard part = of(first).floodWithin(left);
        left = left - part;
        visit(part, first);
      }
    }
  }
};

constexpr int partsIn(const Bitboard& points) {
  int parts = 0;
  points.forEachPart([&](const Bitboard& /*part*/, Point /*first*/) { ++parts; });
  return parts;
}

}  // namespace yomi
