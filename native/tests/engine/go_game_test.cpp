#include "engine/go_game.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

GoGame gameOf(const Board& start, const std::vector<Move>& moves) {
  return GoGame({start, moves, {}, 0});
}

TEST_CASE("two orders of the same moves share a node, but not across a ko") {
  const Board empty = Board::empty({5, 5});
  const Move a(Point(0, 0));
  const Move b(Point(2, 2));
  const Move c(Point(4, 4));
  CHECK(gameOf(empty, {a, b, c}).key() == gameOf(empty, {c, b, a}).key());

  const Board ko = drawn({".XO..", "XO.O.", ".XO..", ".....", "....."}, Color::Black);
  const Move take(Point(2, 1));
  const Move d(Point(0, 4));
  const GoGame takenLast = gameOf(ko, {c, d, take});
  const GoGame takenFirst = gameOf(ko, {take, d, c});
  CHECK(takenLast.board().hash() == takenFirst.board().hash());
  CHECK(takenLast.key() != takenFirst.key());
}

}  // namespace
}  // namespace yomi::test
