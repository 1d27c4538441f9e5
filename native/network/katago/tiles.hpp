// How boards are cut up for 3x3 convolutions by Winograd's method.
//
// Along each axis, the three weights are a polynomial. Its values at 0, 1, -1, 2, -2 and infinity
// serve a tile of 4, and with its value at 1/2 a tile of 5. A tile has a term, which is a product,
// for each pair of its numbers. Tiles of 4 and 5 fit most boards with nothing left over: 19 is
// 5 + 5 + 5 + 4, at 729 products where direct convolution takes 3,249.
#pragma once

#include <cstdint>

#include "go/types.hpp"

namespace yomi::katago {

// Some rows of a table, one after another.
struct Run {
  int first;
  int count;
};

// The boards' points lie one board after another, in row-major order.
class Tiles {
 public:
  static constexpr int kShortSide = 4;
  static constexpr int kLongSide = 5;
  static constexpr int kWindow = kLongSide + 2;
  static constexpr int kOffBoard = -1;

  enum At : std::uint8_t { Zero, One, MinusOne, Two, MinusTwo, Infinity, Half };

  struct Tile {
    int board;
    int down;
    int across;
  };

  constexpr Tiles(BoardSize size, int boards)
      : size_(size), boards_(boards), down_(size.height), across_(size.width) {}

  constexpr int count() const { return boards_ * down_.count * across_.count; }
  constexpr int termCount() const { return boards_ * down_.terms() * across_.terms(); }

  constexpr Tile operator[](int number) const {
    const int row = number / across_.count;
    return {row / down_.count, row % down_.count, number % across_.count};
  }

  constexpr int heightOf(Tile tile) const { return down_.lengthOf(tile.down); }
  constexpr int widthOf(Tile tile) const { return across_.lengthOf(tile.across); }

  // The row of the activations for a place in the tile's window, which has a margin of one.
  constexpr int pointOf(Tile tile, int i, int j) const {
    const int x = across_.startOf(tile.across) + j - 1;
    const int y = down_.startOf(tile.down) + i - 1;
    return size_.contains(x, y) ? tile.board * size_.points() + y * size_.width + x : kOffBoard;
  }

  // The terms of one pair of numbers lie together, since they are multiplied by the same weights.
  constexpr Run runOf(int i, int j) const {
    const int before = i * down_.count * across_.terms() + down_.having(i) * j * across_.count;
    return {boards_ * before, boards_ * down_.having(i) * across_.having(j)};
  }

  constexpr int termOf(Tile tile, int i, int j) const {
    const int row = tile.board * down_.having(i) + tile.down;
    return runOf(i, j).first + row * across_.having(j) + tile.across;
  }

 private:
  // As few stretches as will cover a line, and of those as few long ones, which come first.
  struct Cut {
    explicit constexpr Cut(int line)
        : count((line + kLongSide - 1) / kLongSide),
          longOnes(line > count * kShortSide ? line - count * kShortSide : 0) {}

    constexpr int lengthOf(int stretch) const {
      return stretch < longOnes ? kLongSide : kShortSide;
    }
    constexpr int startOf(int stretch) const {
      return stretch * kShortSide + (stretch < longOnes ? stretch : longOnes);
    }
    constexpr int having(int at) const { return at == Half ? longOnes : count; }
    constexpr int terms() const { return Half * count + longOnes; }

    int count;
    int longOnes;
  };

  BoardSize size_;
  int boards_;
  Cut down_;
  Cut across_;
};

}  // namespace yomi::katago
