#include "network/cpu/tiling.hpp"

namespace yomi::katago {
namespace {

struct Stretch {
  int start;
  int length;
};

// As few as will cover the line, and of those as few long ones.
std::vector<Stretch> cut(int line) {
  const int count = (line + Tiling::kLongSide - 1) / Tiling::kLongSide;
  const int longOnes = line - count * Tiling::kShortSide;
  std::vector<Stretch> stretches;
  for (int i = 0, start = 0; i < count; start += stretches[i++].length) {
    stretches.push_back({start, i < longOnes ? Tiling::kLongSide : Tiling::kShortSide});
  }
  return stretches;
}

Tiling::Tile tileAt(Stretch down, Stretch across, BoardSize size, int board) {
  Tiling::Tile tile{down.length, across.length, {}, {}};
  for (int i = 0; i < Tiling::kWindow; ++i) {
    for (int j = 0; j < Tiling::kWindow; ++j) {
      const int x = across.start + j - 1;
      const int y = down.start + i - 1;
      tile.points[i][j] =
          size.contains(x, y) ? board * size.points() + size.placeOf({x, y}) : Tiling::kOffBoard;
    }
  }
  return tile;
}

}  // namespace

Tiling::Tiling(BoardSize size, int boards) {
  const std::vector<Stretch> downs = cut(size.height);
  const std::vector<Stretch> acrosses = cut(size.width);
  for (int board = 0; board < boards; ++board) {
    for (const Stretch down : downs) {
      for (const Stretch across : acrosses) tiles.push_back(tileAt(down, across, size, board));
    }
  }
  for (int i = 0; i < kWindow; ++i) {
    for (int j = 0; j < kWindow; ++j) {
      const int first = termCount;
      for (Tile& tile : tiles) {
        if (i < tile.height + 2 && j < tile.width + 2) tile.terms[i][j] = termCount++;
      }
      runs[i][j] = {first, termCount - first};
    }
  }
}

}  // namespace yomi::katago
