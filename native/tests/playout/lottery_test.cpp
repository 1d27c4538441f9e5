#include "playout/chains/lottery.hpp"

#include <doctest/doctest.h>

#include <set>

namespace yomi::test {
namespace {

// Fills the set until it holds every cell, and empties it again, so that its counts meet both ends.
TEST_CASE("a lottery picks the k-th of its cells") {
  chains::Lottery<chains::TabledWord> lottery;
  std::set<chains::Cell> cells;
  constexpr std::uint64_t kSteps = 8000;
  for (std::uint64_t step = 0; step < kSteps; ++step) {
    const auto cell = static_cast<chains::Cell>(scramble(step) % chains::kCellCount);
    const bool isIn = step < kSteps / 2;
    lottery.set(cell, isIn);
    cells.erase(cell);
    if (isIn) cells.insert(cell);
    REQUIRE(lottery.count() == cells.size());

    for (const std::uint32_t draw : {0U, ~0U, static_cast<std::uint32_t>(scramble(~step))}) {
      std::uint32_t place = lottery.count();
      pickBelow(place, draw);
      REQUIRE(lottery.pickIfAny(draw) ==
              (cells.empty() ? chains::kNowhere : *std::next(cells.begin(), place)));
    }
  }
}

}  // namespace
}  // namespace yomi::test
