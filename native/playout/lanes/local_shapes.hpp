// Matches trial/shapes.hpp on the eight points round the last stone, in every lane at once.
//
// The 5x5 window round that stone is cut out of the board, and its middle three rows are packed
// into one word, five bits a row. Shifting the window then lines up any neighbour of all eight
// points, so that a shape is a handful of ANDs, which the compiler derives from the diagrams.
#pragma once

#include "playout/lanes/plane.hpp"

namespace yomi::lanes {

template <class L>
class LocalShapes {
  using Vec = typename L::Vec;
  using Points = Plane<L>;
  static constexpr int kWindow = 5;

 public:
  // The result may include occupied points and spill past the edge.
  YOMI_INLINE static Points around(const Points& lastStone, const Points& own, const Points& enemy,
                                   const Points& board) {
    Points isItsRow;
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      isItsRow.words[i] = L::isNonZero(lastStone.words[i]);
    }
    const Vec bit = lastStone.overlaid();
    const Vec column = L::popcount((bit - 1) & L::isNonZero(bit));
    const Windows windows{cut(own, isItsRow, column), cut(enemy, isItsRow, column),
                          cut(board, isItsRow, column)};
    const Vec matched = matchAny(windows, std::make_index_sequence<kShapes.count>());

    const Points above = isItsRow.where((((matched >> 1) & 7) * bit) >> 1);
    const Points level = isItsRow.where((((matched >> (kWindow + 1)) & 7) * bit) >> 1);
    const Points below = isItsRow.where((((matched >> (2 * kWindow + 1)) & 7) * bit) >> 1);
    Points result;
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      result.words[i] = above.below(i) | level.words[i] | below.above(i);
    }
    return result;
  }

 private:
  // Rows 0 to 2, 1 to 3 and 2 to 4 of a window.
  struct Window {
    Vec upper;
    Vec middle;
    Vec lower;

    template <std::size_t Cell>
    YOMI_INLINE Vec neighbour() const {
      const Vec strip = Cell / 3 == 0 ? upper : (Cell / 3 == 1 ? middle : lower);
      return Cell % 3 == 0 ? strip << 1 : (Cell % 3 == 1 ? strip : strip >> 1);
    }
  };

  struct Windows {
    Window own;
    Window enemy;
    Window board;
  };

  YOMI_INLINE static Vec windowRow(const Points& points, const Points& isItsRow, Vec column,
                                   int offset) {
    Vec row{};
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      row |= points.below(i, offset) & isItsRow.words[i];
    }
    return ((row << 2) >> column) & ((1 << kWindow) - 1);
  }

  YOMI_INLINE static Window cut(const Points& points, const Points& isItsRow, Vec column) {
    const Vec upper = windowRow(points, isItsRow, column, -2) |
                      (windowRow(points, isItsRow, column, -1) << kWindow) |
                      (windowRow(points, isItsRow, column, 0) << (2 * kWindow));
    const Vec middle =
        (upper >> kWindow) | (windowRow(points, isItsRow, column, 1) << (2 * kWindow));
    const Vec lower =
        (middle >> kWindow) | (windowRow(points, isItsRow, column, 2) << (2 * kWindow));
    return {upper, middle, lower};
  }

  template <char Symbol, std::size_t Cell>
  YOMI_INLINE static Vec matchCell(const Windows& windows) {
    const Vec own = windows.own.template neighbour<Cell>();
    const Vec enemy = windows.enemy.template neighbour<Cell>();
    const Vec board = windows.board.template neighbour<Cell>();
    if constexpr (Symbol == 'X') return own;
    if constexpr (Symbol == 'O') return enemy;
    if constexpr (Symbol == 'x') return ~own;
    if constexpr (Symbol == 'o') return ~enemy;
    if constexpr (Symbol == '.') return board & ~own & ~enemy;
    if constexpr (Symbol == '#') return ~board;
    return ~Vec{};
  }

  template <std::size_t Index, std::size_t... Cells>
  YOMI_INLINE static Vec matchShape(const Windows& windows, std::index_sequence<Cells...>) {
    return (matchCell<kShapes.shapes[Index][Cells], Cells>(windows) & ...);
  }

  template <std::size_t... Indices>
  YOMI_INLINE static Vec matchAny(const Windows& windows, std::index_sequence<Indices...>) {
    return (matchShape<Indices>(windows, std::make_index_sequence<9>()) | ...);
  }
};

}  // namespace yomi::lanes
