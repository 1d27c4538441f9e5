// The rules as plainly as they can be written: an array of cells, and everything worked out afresh
// each time. It shares no code with the boards that it checks.
#pragma once

#include <optional>
#include <vector>

#include "go/board.hpp"

namespace yomi::reference {

enum class Cell : std::uint8_t { Empty, Black, White, OffBoard };

struct Region {
  std::vector<Point> points;
  std::vector<Point> border;  // each once
};

struct Position {
  BoardSize size;
  std::vector<Cell> cells;
  Cell mover;
  std::optional<Point> ko;
  std::optional<Point> lastStone;

  explicit Position(const Board& board);

  Cell waiter() const { return mover == Cell::Black ? Cell::White : Cell::Black; }
  Cell at(int x, int y) const {
    return size.contains(x, y) ? cells[y * size.width + x] : Cell::OffBoard;
  }
  Cell at(Point point) const { return at(point.x(), point.y()); }

  std::vector<Point> allPoints() const;
  std::vector<Point> neighbours(Point point) const;
  Region region(Point point) const;
  std::vector<Point> liberties(Point stone) const;
  bool isOwnEye(Point point) const;
  Bitboard pointsOf(Cell cell) const;
  Bitboard areaOf(Cell color) const;

  // Empty if the point is taken, the ko or a suicide.
  std::optional<Position> after(Point point) const;
  Position afterPass() const;
};

}  // namespace yomi::reference
