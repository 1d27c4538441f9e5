#include "go/board.hpp"

#include <doctest/doctest.h>

#include "go/area.hpp"
#include "tests/go/reference_board.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

void checkAgainstReference(const Board& board, const reference::Position& plain) {
  using reference::Cell;
  REQUIRE(board.stones(Color::Black) == plain.pointsOf(Cell::Black));
  REQUIRE(board.stones(Color::White) == plain.pointsOf(Cell::White));
  REQUIRE(board.ko() == plain.ko);
  REQUIRE(Areas::of(board.size(), board.stones(Color::Black), board.stones(Color::White)) ==
          Areas{plain.areaOf(Cell::Black), plain.areaOf(Cell::White)});
  for (const Point point : plain.allPoints()) {
    const bool isStone = plain.at(point) != Cell::Empty;
    REQUIRE(board.inAtari().has(point) == (isStone && plain.liberties(point).size() == 1));
    REQUIRE(board.isLegal(Move(point)) == plain.after(point).has_value());
    if (!isStone) REQUIRE(board.isOwnEye(point) == plain.isOwnEye(point));
  }
}

TEST_CASE("the incremental board equals the plain one through random games") {
  for (const BoardSize size : {BoardSize{2, 2}, {3, 2}, {5, 5}, {9, 7}, {19, 3}, {3, 19}}) {
    Board board = Board::empty(size);
    reference::Position plain(board);
    for (std::uint64_t turn = 0; turn < 400; ++turn) {
      const Move move = randomMove(board, turn);
      const std::uint64_t hash = move.isPass() ? board.hash() : board.hashAfter(move.point());
      board.play(move);
      plain = move.isPass() ? plain.afterPass() : plain.after(move.point()).value();
      checkAgainstReference(board, plain);
      const Board rebuilt(size, board.stones(Color::Black), board.stones(Color::White),
                          board.toPlay(), board.ko());
      REQUIRE(board.hash() == hash);
      REQUIRE(rebuilt.hash() == hash);
    }
  }
}

TEST_CASE("a position that can't stand on a board is refused") {
  CHECK_THROWS_WITH(Board::empty({20, 19}), "the engine plays on boards from 2x2 to 19x19");
  CHECK_THROWS_WITH(Board::empty({1, 9}), "the engine plays on boards from 2x2 to 19x19");
  CHECK_THROWS_WITH(drawn({"XO.", "O..", "..."}, Color::Black), "a chain has no liberty");
}

}  // namespace
}  // namespace yomi::test
