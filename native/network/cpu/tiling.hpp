// How boards are cut up for 3x3 convolutions by Winograd's method: winograd.hpp.
//
// A tile of n points a side costs (n + 2)^2 products, one for each pair of the numbers at which
// its window is evaluated as a polynomial. Tiles of 4 and 5 fit most boards with nothing left
// over: 19 is 5 + 5 + 5 + 4, at 729 products where direct convolution takes 3,249.
#pragma once

#include <array>
#include <vector>

#include "go/types.hpp"

namespace yomi::katago {

struct Tiling {
  static constexpr int kShortSide = 4;
  static constexpr int kLongSide = 5;
  static constexpr int kWindow = kLongSide + 2;  // a short side uses all but the last
  static constexpr int kOffBoard = -1;

  template <class Value>
  using Square = std::array<std::array<Value, kWindow>, kWindow>;

  struct Tile {
    int height;
    int width;
    Square<int> points;  // the rows of the activations, for the tile and a margin of one
    Square<int> terms;   // the rows of its products
  };

  // The rows of the tiles that have a certain product.
  struct Run {
    int first;
    int count;
  };

  // The boards' points lie one board after another, in row-major order.
  Tiling(BoardSize size, int boards);

  std::vector<Tile> tiles;
  Square<Run> runs{};
  int termCount = 0;
};

}  // namespace yomi::katago
