#include "engine/trial_range.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

using Scores = std::vector<std::int16_t>;
using AnyPolicy = std::variant<Policy, SearchPolicy>;

TrialRequest requestFor(int side, AnyPolicy policy, std::uint64_t firstIndex, std::size_t count) {
  return {Board::empty({side, side}), Move(Point(2, 2)), 7.5, policy, 42, firstIndex, count};
}

Scores run(const TrialRequest& request, int threads = 1) {
  TrialRange range(request);
  while (!range.advance({threads, Slice::Clock::now() + std::chrono::milliseconds(1), nullptr})) {
  }
  return range.scores();
}

TEST_CASE("a trial's score depends on its index, not on ranges, slices or threads") {
  for (const auto& [policy, count] : {std::pair<AnyPolicy, std::size_t>{Policy::Light, 3000},
                                      {Policy::Tactical, 3000},
                                      {SearchPolicy{40, 6}, 9}}) {
    TrialRange whole(requestFor(6, policy, 0, count));
    REQUIRE(whole.advance({}));
    Scores joined = run(requestFor(6, policy, 0, count / 3), 2);
    const Scores rest = run(requestFor(6, policy, count / 3, count - count / 3), 5);
    joined.insert(joined.end(), rest.begin(), rest.end());
    CHECK(joined == whole.scores());
  }
}

TEST_CASE("an illegal candidate is refused") {
  TrialRequest request = requestFor(5, Policy::Light, 0, 1);
  request.position.play(Move(Point(2, 2)));
  CHECK_THROWS_WITH(TrialRange{request}, "the candidate move is illegal");
}

}  // namespace
}  // namespace yomi::test
