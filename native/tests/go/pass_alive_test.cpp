#include "go/pass_alive.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

TEST_CASE("a stone inside a group with two eyes is that group's, and inside one with one is not") {
  const Board alive = drawn({"O.X.X..",  //
                             "XXXXX.O"},
                            Color::Black);
  const Areas areas = areasByBenson(alive, false);
  CHECK(areas.black.count() == 10);
  CHECK(areas.white == Bitboard::of({6, 1}));

  const Board mortal = drawn({"O.XXX..",  //
                              "XXXXX.O"},
                             Color::Black);
  CHECK(areasByBenson(mortal, false).white.has({0, 0}));
}

TEST_CASE("an eye whose inner point holds an enemy stone is no eye if that stone may kill itself") {
  const Board board = drawn({"O.X.X",  //
                             "..XXX",  //
                             "XXXXX"},
                            Color::Black);
  CHECK_FALSE(areasByBenson(board, false).white.any());
  CHECK(areasByBenson(board, true).white == Bitboard::of({0, 0}));
}

TEST_CASE("groups in seki are not independent") {
  const Board board = drawn({".X.O.OX.X.",  //
                             "XXXOOOXXXX"},
                            Color::Black);
  const Areas independent = independentAreas(board, areasByBenson(board, false));
  CHECK(independent.black.count() == 8);
  CHECK_FALSE(independent.white.any());
}

}  // namespace
}  // namespace yomi::test
