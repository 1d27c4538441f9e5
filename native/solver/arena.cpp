#include "solver/arena.hpp"

#include <stdexcept>

namespace yomi::solver {
namespace {

Bitboard chainAt(const Board& board, Point stone) {
  return Bitboard::of(stone).floodWithin(board.own().has(stone) ? board.own() : board.enemy());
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
    if (!board.stones(problem.owner).has(target) || taken.has(target)) {
      throw std::invalid_argument("each target must be a stone of another of the owner's chains");
    }
    add(chainAt(board, target), false);
  }
  const Bitboard outside = Bitboard::whole(board.size()) - region - taken;
  ((region | taken).adjacent() & (stones - region)).forEach([&](Point stone) {
    if (!taken.has(stone)) add(chainAt(board, stone), true);
  });
  const Cells fixed = all_;
  (region - taken).forEach([&](Point point) { add(Bitboard::of(point), false); });
  playable_ = all_ & ~fixed;
  rooted_ = {rooted, rooted};
  rooted_[static_cast<int>(problem.owner)] &= ~(cellsOf(problem.deadEnds) & playable_);
  link();
  surveyCorners(board.size(), outside);
}

void Arena::addCell(const Bitboard& points) {
  if (points_.size() == kMostCells) {
    throw std::invalid_argument("the region and the chains round it come to more than 64 cells");
  }
  all_ |= only(static_cast<int>(points_.size()));
  points_.push_back(points);
}

void Arena::link() {
  forEachCell(all_, [&](Step cell) {
    neighbours_[cell] = cellsOf(points_[cell].adjacent()) & ~only(cell);
  });
  bytes_ = std::max((static_cast<int>(points_.size()) + 7) / 8, 2);
  for (int byte = 0; byte < bytes_; ++byte) {
    for (Cells bits = 0; bits < 256; ++bits) {
      forEachCell(bits << (8 * byte),
                  [&](Step cell) { besideByte_[byte][bits] |= neighbours_[cell]; });
    }
  }
}

void Arena::surveyCorners(BoardSize size, const Bitboard& outside) {
  forEachCell(playable_, [&](Step cell) {
    const Point point = moveOf(cell).point();
    const Bitboard corners = diagonalsOf(point, size);
    diagonals_[cell] = cellsOf(corners) & playable_;
    const bool isOnEdge = size.lineOf(point) == 0;
    if (isOnEdge) edge_ |= only(cell);
    closedCorners_[cell] = (corners & outside).count() + (isOnEdge ? 1 : 0);
  });
  Bitboard shore;
  outside.forEach([&](Point point) {
    if (size.lineOf(point) == 0) shore.add(point);
  });
  hasIslands_ = shore.floodWithin(outside) != outside;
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
  const Cells cell = cellsOf(Bitboard::of(move.point())) & playable_;
  if (cell == 0) throw std::invalid_argument("the move is outside the region");
  return static_cast<Step>(std::countr_zero(cell));
}

Move Arena::moveOf(Step step) const {
  Move move;
  if (step < kPass) points_[step].forEach([&](Point point) { move = Move(point); });
  return move;
}

}  // namespace yomi::solver
