#include "solver/arena.hpp"

#include <stdexcept>

namespace yomi::solver {
namespace {

Bitboard single(Point point) {
  Bitboard set;
  set.add(point);
  return set;
}

Bitboard chainAt(const Board& board, Point stone) {
  return single(stone).floodWithin(board.own().has(stone) ? board.own() : board.enemy());
}

Bitboard diagonalsOf(Point point, BoardSize size) {
  Bitboard found;
  for (const int y : {point.y() - 1, point.y() + 1}) {
    for (const int x : {point.x() - 1, point.x() + 1}) {
      if (size.contains(x, y)) found.add({x, y});
    }
  }
  return found;
}

}  // namespace

Arena::Arena(const Problem& problem) {
  const Board& board = problem.board;
  const Bitboard& region = problem.region;
  const Bitboard stones = board.own() | board.enemy();
  const Bitboard open = board.emptyPoints() - region;
  Bitboard taken;
  Cells rooted = 0;
  const auto add = [&](const Bitboard& points, bool isRooted) {
    addCell(points);
    taken = taken | points;
    if (isRooted || (points.adjacent() & open).any())
      rooted |= only(static_cast<int>(points_.size()) - 1);
  };

  for (const Point target : problem.targets) {
    if (!stones.has(target) || taken.has(target)) {
      throw std::invalid_argument("each target must be a stone of a chain of its own");
    }
    add(chainAt(board, target), false);
  }
  ((region | taken).adjacent() & (stones - region)).forEach([&](Point stone) {
    if (!taken.has(stone)) add(chainAt(board, stone), true);
  });
  const Cells fixed = all_;
  (region - taken).forEach([&](Point point) { add(single(point), false); });
  playable_ = all_ & ~fixed;
  rooted_ = {rooted, rooted};
  rooted_[static_cast<int>(problem.owner())] &= ~(cellsOf(problem.deadEnds) & playable_);
  link(board.size());
}

void Arena::addCell(const Bitboard& points) {
  if (points_.size() == kMostCells) {
    throw std::invalid_argument("the region and the chains round it come to more than 64 cells");
  }
  all_ |= only(static_cast<int>(points_.size()));
  points_.push_back(points);
}

void Arena::link(BoardSize size) {
  forEachCell(all_, [&](Step cell) {
    neighbours_[cell] = cellsOf(points_[cell].adjacent()) & ~only(cell);
  });
  forEachCell(playable_, [&](Step cell) {
    const Point point = moveOf(cell).point();
    diagonals_[cell] = cellsOf(diagonalsOf(point, size));
    if (size.lineOf(point) == 0) edge_ |= only(cell);
  });
  bytes_ = std::max((static_cast<int>(points_.size()) + 7) / 8, 2);
  for (int byte = 0; byte < bytes_; ++byte) {
    for (Cells bits = 0; bits < 256; ++bits) {
      forEachCell(bits << (8 * byte),
                  [&](Step cell) { besideByte_[byte][bits] |= neighbours_[cell]; });
    }
  }
}

Cells Arena::cellsOf(const Bitboard& points) const {
  Cells cells = 0;
  forEachCell(all_, [&](Step cell) {
    if ((points_[cell] & points).any()) cells |= only(cell);
  });
  return cells;
}

Step Arena::stepOf(Move move) const {
  if (move.isPass()) return kPass;
  const Cells cell = cellsOf(single(move.point())) & playable_;
  if (cell == 0) throw std::invalid_argument("the move is outside the region");
  return static_cast<Step>(std::countr_zero(cell));
}

Move Arena::moveOf(Step step) const {
  Move move;
  if (step < kPass) points_[step].forEach([&](Point point) { move = Move(point); });
  return move;
}

}  // namespace yomi::solver
