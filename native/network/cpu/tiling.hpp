// Tiles in tables, which a CPU reads sooner than it would work them out.
#pragma once

#include <array>
#include <vector>

#include "network/katago/tiles.hpp"

namespace yomi::katago {

struct Tiling {
  template <class Value>
  using Square = std::array<std::array<Value, Tiles::kWindow>, Tiles::kWindow>;

  struct Tile {
    int height;
    int width;
    Square<int> points;
    Square<int> terms;
  };

  explicit Tiling(const Tiles& plan);

  std::vector<Tile> tiles;
  Square<Run> runs{};
  int termCount;
};

}  // namespace yomi::katago
