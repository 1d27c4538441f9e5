#include "trial/ladder.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

TEST_CASE("a ladder works unless a stone stands in its way") {
  const auto ladder = [](std::string_view farRow) {
    return drawn({".........", "..XX.....", ".XO......", ".........", ".........", ".........",
                  farRow, ".........", "........."},
                 Color::Black);
  };
  const Point atari(2, 3);
  CHECK(startsLadder(ladder("........."), atari));
  CHECK_FALSE(startsLadder(ladder("......O.."), atari));

  Board chased = ladder(".........");
  chased.play(Move(atari));
  CHECK(runsIntoLadder(chased, Point(3, 2)));
}

}  // namespace
}  // namespace yomi::test
