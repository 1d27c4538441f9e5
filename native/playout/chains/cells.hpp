// The board's points as plain indices, so that a neighbour is an addition away.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "go/types.hpp"
#include "playout/inlining.hpp"

namespace yomi::chains {

// A point, or a place round the board. One column serves as both the right edge and the left.
using Cell = std::ptrdiff_t;

constexpr Cell kStride = kMaxSide + 1;
constexpr Cell kCellCount = kMaxSide * kStride;
// In the edge, so that it can stand for a pass, or for the lack of a ko.
constexpr Cell kNowhere = kCellCount - 1;

constexpr std::array<Cell, 4> kSides{-kStride, -1, 1, kStride};

constexpr Cell cellOf(Point point) { return point.y() * kStride + point.x(); }
constexpr Move moveAt(Cell cell) {
  if (cell == kNowhere) return Move::pass();
  return Move(Point(static_cast<int>(cell % kStride), static_cast<int>(cell / kStride)));
}

// Unlike && and ||, these don't branch.
constexpr bool both(bool one, bool other) { return (int{one} & int{other}) != 0; }
constexpr bool either(bool one, bool other) { return (int{one} | int{other}) != 0; }

// For a condition that no processor can predict. Left to itself, a compiler may well branch on it.
YOMI_INLINE Cell select(bool condition, Cell ifSo, Cell otherwise) {
  asm("" : "+r"(ifSo));
  Cell chosen = __builtin_expect_with_probability(condition, 1, 0.5) ? ifSo : otherwise;
  asm("" : "+r"(chosen));
  return chosen;
}

// Visits the cells at those of four steps that pass `test`, at the cost of one branch, not four.
template <class Test, class Visit>
YOMI_INLINE void forEachWhere(Cell cell, const std::array<Cell, 4>& steps, Test test, Visit visit) {
  unsigned chosen = 0;
  YOMI_UNROLL for (int i = 3; i >= 0; --i) chosen = 2 * chosen + unsigned{test(steps[i])};
  for (; chosen != 0; chosen &= chosen - 1) visit(cell + steps[std::countr_zero(chosen)]);
}

// A value for each cell, and for `Margin` more before the first and after the last.
template <class Value, Cell Margin = kStride + 1>
class Grid {
 public:
  YOMI_INLINE void fill(Value value) { values_.fill(value); }
  YOMI_INLINE Value& operator[](Cell cell) { return values_[cell + Margin]; }
  YOMI_INLINE const Value& operator[](Cell cell) const { return values_[cell + Margin]; }

  // To be indexed by steps. Given sums of cells instead, GCC keeps each in a register, and runs
  // out.
  YOMI_INLINE const Value* around(Cell cell) const { return &values_[cell + Margin]; }

 private:
  std::array<Value, kCellCount + 2 * Margin> values_;
};

template <class Value>
class PerColor {
 public:
  YOMI_INLINE Value& operator[](Color color) { return values_[static_cast<int>(color)]; }
  YOMI_INLINE const Value& operator[](Color color) const {
    return values_[static_cast<int>(color)];
  }

 private:
  std::array<Value, 2> values_{};
};

}  // namespace yomi::chains
