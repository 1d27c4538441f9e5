#include "engine/network_evaluator.hpp"

#include <doctest/doctest.h>

#include "network/embedded_back_end.hpp"
#include "tests/support/network_file.hpp"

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

}  // namespace
}  // namespace yomi::test
