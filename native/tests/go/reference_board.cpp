#include "tests/go/reference_board.hpp"

#include <algorithm>

namespace yomi::reference {

Position::Position(const Board& board)
    : size(board.size()),
      mover(board.toPlay() == Color::Black ? Cell::Black : Cell::White),
      ko(board.ko()),
      lastStone(board.lastStone()) {
  for (const Point point : allPoints()) {
    if (board.stones(Color::Black).has(point)) {
      cells.push_back(Cell::Black);
    } else {
      cells.push_back(board.stones(Color::White).has(point) ? Cell::White : Cell::Empty);
    }
  }
}

std::vector<Point> Position::allPoints() const {
  std::vector<Point> points;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) points.emplace_back(x, y);
  }
  return points;
}

std::vector<Point> Position::neighbours(Point point) const {
  std::vector<Point> found;
  found.reserve(4);
  for (const auto& [dx, dy] : {std::pair{0, -1}, {-1, 0}, {1, 0}, {0, 1}}) {
    if (size.contains(point.x() + dx, point.y() + dy)) {
      found.emplace_back(point.x() + dx, point.y() + dy);
    }
  }
  return found;
}

Region Position::region(Point point) const {
  Region found{{point}, {}};
  std::array<bool, Point::kIndexCount> seen{};
  seen[point.index()] = true;
  for (std::size_t i = 0; i < found.points.size(); ++i) {
    for (const Point next : neighbours(found.points[i])) {
      if (seen[next.index()]) continue;
      seen[next.index()] = true;
      (at(next) == at(point) ? found.points : found.border).push_back(next);
    }
  }
  return found;
}

std::vector<Point> Position::liberties(Point stone) const {
  std::vector<Point> border = region(stone).border;
  std::erase_if(border, [&](Point point) { return at(point) != Cell::Empty; });
  return border;
}

bool Position::isOwnEye(Point point) const {
  if (!std::ranges::all_of(neighbours(point), [&](Point next) { return at(next) == mover; })) {
    return false;
  }
  const int x = point.x();
  const int y = point.y();
  const std::array diagonals{at(x - 1, y - 1), at(x + 1, y - 1), at(x - 1, y + 1),
                             at(x + 1, y + 1)};
  const bool onEdge = std::ranges::count(diagonals, Cell::OffBoard) > 0;
  return std::ranges::count(diagonals, waiter()) <= (onEdge ? 0 : 1);
}

Bitboard Position::pointsOf(Cell cell) const {
  Bitboard found;
  for (const Point point : allPoints()) {
    if (at(point) == cell) found.add(point);
  }
  return found;
}

Bitboard Position::areaOf(Cell color) const {
  Bitboard area = pointsOf(color);
  for (const Point point : allPoints()) {
    if (at(point) != Cell::Empty) continue;
    const std::vector<Point> border = region(point).border;
    if (!border.empty() && std::ranges::all_of(border, [&](Point p) { return at(p) == color; })) {
      area.add(point);
    }
  }
  return area;
}

std::optional<Position> Position::after(Point point) const {
  if (at(point) != Cell::Empty || ko == point) return std::nullopt;
  Position next = afterPass();
  next.lastStone = point;
  next.cells[point.y() * size.width + point.x()] = mover;
  std::vector<Point> captured;
  for (const Point beside : neighbours(point)) {
    if (next.at(beside) != waiter() || !next.liberties(beside).empty()) continue;
    for (const Point stone : next.region(beside).points) {
      next.cells[stone.y() * size.width + stone.x()] = Cell::Empty;
      captured.push_back(stone);
    }
  }
  const std::size_t liberties = next.liberties(point).size();
  if (liberties == 0) return std::nullopt;
  if (captured.size() == 1 && liberties == 1 && next.region(point).points.size() == 1) {
    next.ko = captured.front();
  }
  return next;
}

Position Position::afterPass() const {
  Position next = *this;
  next.mover = waiter();
  next.ko.reset();
  next.lastStone.reset();
  return next;
}

}  // namespace yomi::reference
