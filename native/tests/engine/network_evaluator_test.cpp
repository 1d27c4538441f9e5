#include "engine/network_evaluator.hpp"

#include <doctest/doctest.h>

#include "network/embedded_back_end.hpp"
#include "tests/support/analysis.hpp"
#include "tests/support/network_file.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

TEST_CASE("two orders of the same moves share a node only if the network can't tell them apart") {
  evaluation::Evaluator network(std::make_unique<network::EmbeddedBackEnd>(embeddedNetworkFile()),
                                0);
  NetworkEvaluator evaluator({Policy::Tactical, 0, 0}, network);
  const auto keyAfter = [&](std::initializer_list<int> columns) {
    std::vector<Move> moves;
    for (const int x : columns) moves.emplace_back(Point(x, 3));
    return evaluator.keyOf(GoGame({Board::empty({7, 7}), moves, {}, 0}));
  };
  CHECK(keyAfter({0, 1, 2, 3, 4}) == keyAfter({2, 1, 0, 3, 4}));
  CHECK(keyAfter({0, 1, 2, 3, 4}) != keyAfter({0, 3, 2, 1, 4}));
}

TEST_CASE("a finished board is worth its count, though it holds a seki") {
  AnalysisRequest request = requestFor(sekiWithEyes());
  request.options.network = std::make_shared<evaluation::Evaluator>(
      std::make_unique<network::EmbeddedBackEnd>(embeddedNetworkFile()), 0);
  request.komi = 1.5;
  for (const auto& [rules, score] : {std::pair{Rules{}, 1}, {kJapanese, 2}}) {
    request.rules = rules;
    const AnalysisReport report = analyse(request, 400);
    const search::Tally best = report.candidates.front().tally;
    CHECK(bestMove(report).isPass());
    CHECK(best.meanScore() == doctest::Approx(score).epsilon(0.1));
    CHECK(best.meanValue() == doctest::Approx(score > request.komi ? 1 : 0).epsilon(0.05));
  }
}

}  // namespace
}  // namespace yomi::test
