#include "trial/shapes.hpp"

#include <bitset>

namespace yomi {
namespace {

// A neighbourhood is two 9-bit masks, the mover's above the enemy's. Off the board, both are set.
constexpr int kCells = 9;
using NeighbourhoodTable = std::bitset<1U << (2 * kCells)>;

bool accepts(char symbol, bool own, bool enemy) {
  switch (symbol) {
    case 'X':
      return own && !enemy;
    case 'O':
      return enemy && !own;
    case 'x':
      return !own || enemy;
    case 'o':
      return !enemy || own;
    case '#':
      return own && enemy;
    case '?':
      return true;
    default:
      return !own && !enemy;
  }
}

void markMatches(const Shape& shape, int cell, unsigned code, NeighbourhoodTable& table) {
  if (cell == kCells) {
    table.set(code);
    return;
  }
  for (const unsigned own : {0U, 1U}) {
    for (const unsigned enemy : {0U, 1U}) {
      if (!accepts(shape[cell], own != 0, enemy != 0)) continue;
      markMatches(shape, cell + 1, code | (own << (kCells + cell)) | (enemy << cell), table);
    }
  }
}

const NeighbourhoodTable& neighbourhoodTable() {
  static const NeighbourhoodTable table = [] {
    NeighbourhoodTable marked;
    for (std::size_t i = 0; i < kShapes.count; ++i) markMatches(kShapes.shapes[i], 0, 0, marked);
    return marked;
  }();
  return table;
}

unsigned stonesOrEdgeAround(const Bitboard& stones, BoardSize size, Point centre) {
  const std::uint32_t sides = 1U | (1U << (size.width + 1));
  unsigned mask = 0;
  for (int row = 0; row < 3; ++row) {
    const int y = centre.y() + row - 1;
    const std::uint32_t bits = y < 0 || y >= size.height ? ~0U : (stones.rows[y] << 1) | sides;
    mask |= ((bits >> centre.x()) & 7U) << (3 * row);
  }
  return mask;
}

}  // namespace

bool makesShape(const Board& board, Point point) {
  const unsigned own = stonesOrEdgeAround(board.own(), board.size(), point);
  const unsigned enemy = stonesOrEdgeAround(board.enemy(), board.size(), point);
  return neighbourhoodTable()[(own << kCells) | enemy];
}

}  // namespace yomi
