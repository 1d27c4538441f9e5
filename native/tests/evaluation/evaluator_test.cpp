#include "evaluation/evaluator.hpp"

#include <doctest/doctest.h>

#include <set>

#include "tests/support/positions.hpp"
#include "tests/support/side_by_side.hpp"
#include "tests/support/watchful_back_end.hpp"

namespace yomi::test {
namespace {

using namespace evaluation;

Evaluation evaluate(Evaluator& evaluator, const Position& position, std::uint64_t seed) {
  Evaluation evaluation;
  evaluator.evaluate(std::array{&position}, seed, {&evaluation, 1});
  return evaluation;
}

Position positionOf(std::uint64_t seed) { return {randomPosition({5, 5}, seed), {}, {}, 0.5}; }

TEST_CASE("a position is computed once, within a batch and across them, until it is forgotten") {
  Watched watched;
  const Position first = positionOf(1);
  const Position second = positionOf(2);
  std::array<Evaluation, 3> answers;
  watched.evaluator.evaluate(std::array{&first, &second, &first}, 0, answers);
  CHECK(answers[0] == answers[2]);
  CHECK(answers[0] != answers[1]);
  CHECK(evaluate(watched.evaluator, second, 0) == answers[1]);
  CHECK(watched.backEnd->notes().keys.size() == 2);

  watched.evaluator.forget();
  CHECK(evaluate(watched.evaluator, second, 0) == answers[1]);
  CHECK(watched.backEnd->notes().keys.size() == 3);
  CHECK(watched.evaluator.evaluationCount() == 3);
}

TEST_CASE("seeds see a board every way up, and each way is computed once") {
  Watched watched;
  std::set<double> leads;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    leads.insert(evaluate(watched.evaluator, positionOf(1), seed).lead);
  }
  CHECK(leads.size() == kSymmetries);
  CHECK(watched.backEnd->notes().keys.size() == kSymmetries);
}

TEST_CASE("a crowded cache that threads fight over changes no answer") {
  Watched crowded(5 * sizeof(Evaluation));
  sideBySide(4, [&](int thread) {
    for (std::uint64_t i = 0; i < 200; ++i) {
      const Position position = positionOf(extendHash(i, thread) % 12);
      Watched fresh(0);
      CHECK(evaluate(crowded.evaluator, position, i % 2) ==
            evaluate(fresh.evaluator, position, i % 2));
      if (i % 64 == 0) crowded.evaluator.forget();
    }
  });
  CHECK(crowded.backEnd->notes().keys.size() < 4 * 200);
}

}  // namespace
}  // namespace yomi::test
