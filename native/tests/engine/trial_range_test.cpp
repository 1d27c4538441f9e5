#include "engine/trial_range.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"
#include "tests/support/scores.hpp"

namespace yomi::test {
namespace {

using namespace std::chrono_literals;
using AnyPolicy = std::variant<Policy, SearchPolicy>;

TrialRequest requestFor(int side, AnyPolicy policy, std::uint64_t firstIndex, std::size_t count) {
  return {Board::empty({side, side}), Move(Point(2, 2)), 7.5, policy, 42, firstIndex, count};
}

TEST_CASE("a trial's score depends on its index, not on ranges, slices or threads") {
  for (const auto& [policy, count] : {std::pair<AnyPolicy, std::size_t>{Policy::Light, 3000},
                                      {Policy::Tactical, 3000},
                                      {SearchPolicy{40, 6}, 9}}) {
    auto joined = scoresOf(requestFor(6, policy, 0, count / 3), 2, 1ms);
    const auto rest = scoresOf(requestFor(6, policy, count / 3, count - count / 3), 5, 1ms);
    joined.insert(joined.end(), rest.begin(), rest.end());
    CHECK(joined == scoresOf(requestFor(6, policy, 0, count)));
  }
}

TEST_CASE("a stretch's sums are those of its trials, however threads share them out") {
  TrialRequest request = requestFor(5, Policy::Light, 77, 2000);
  request.komi = 3;
  const std::vector<std::int64_t> scores = scoresOf(request);
  request.cuts = {5, 1301};
  TrialRange range(request);
  REQUIRE(range.advance({.threads = 3}));

  device::TrialSums expected;
  for (int place = 0; const std::int64_t score : std::span(scores).subspan(5, 1296)) {
    ++expected.total.trials;
    expected.total.blackWins += score > 3;
    expected.total.draws += score == 3;
    expected.total.score += score;
    expected.total.scoreSquares += score * score;
    expected.groups[place++ % 128] += (score > 3) + (score >= 3);
  }
  CHECK(expected.total.draws > 0);
  CHECK(range.stretches()[1] == expected);

  request.cuts = {5, 2000};
  CHECK_THROWS_WITH(TrialRange{request}, "each stretch of a range must have a trial");
}

TEST_CASE("an illegal candidate is refused") {
  TrialRequest request = requestFor(5, Policy::Light, 0, 1);
  request.position.play(Move(Point(2, 2)));
  CHECK_THROWS_WITH(TrialRange{request}, "the candidate move is illegal");
}

}  // namespace
}  // namespace yomi::test
