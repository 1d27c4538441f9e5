#include "search/tally.hpp"

#include <doctest/doctest.h>

#include "search/rave/evaluator.hpp"

namespace yomi::test {
namespace {

using search::Tally;
using search::rave::GameTally;

TEST_CASE("a tally keeps small fractions, and the most visits with the widest lead") {
  const Tally one = Tally::ofMeans(1, 0.0004, -0.003);
  CHECK(std::abs(one.meanValue() - 0.0004) < 1e-5);
  CHECK(std::abs(one.meanScore() + 0.003) < 1e-5);

  Tally most = Tally::ofMeans(Tally::kMaxVisits, 1, -2000.5);
  most += Tally::ofMeans(1000, 1, -2000.5);
  CHECK(most.meanValue() == 1);
  CHECK(most.meanScore() == doctest::Approx(-2000.5));
  CHECK(most.netWins() == doctest::Approx(Tally::kMaxVisits));
}

TEST_CASE("whole games go into a tally exactly, and come back as the nearest") {
  const GameTally games(Tally::kMaxVisits, 1'999'999'999, -361'000'000'001);
  CHECK(GameTally(Tally(games)) == games);
  CHECK(Tally(games).netWins() == -1);
  CHECK(GameTally(Tally::ofMeans(10, 0.58, -1.26)) == GameTally(10, 12, -13));
}

}  // namespace
}  // namespace yomi::test
