#include <doctest/doctest.h>

#include <cmath>

#include "engine/stream_evaluator.hpp"
#include "engine/tunings.hpp"
#include "search/rave/block_worker.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

using Tree = search::rave::Tree<GoGame>;

TEST_CASE("a block's sums teach a tree what its games would one by one") {
  const GoGame game({randomPosition({5, 5}, 3), {}, {}, 0.5});
  const Terms terms{Policy::Tactical, 0.5, 9};
  PlayoutEvaluator playouts(terms);
  const auto newTree = [&] {
    auto tree = std::make_unique<Tree>(kPlayoutTuning, std::size_t{1} << 20, 1);
    tree->moveRootTo(game, Tree::startAt(game, playouts));
    return tree;
  };
  const auto singly = newTree();
  Tree::Batch batch;
  const std::array inBlocks{newTree()};
  search::rave::BlockWorker<GoGame> worker;
  StreamEvaluator blocks(terms);
  for (std::uint64_t index = 0; index < 2000; index += 20) {
    singly->gather(game, {.descents = 20, .together = 20}, batch);
    batch.firstIndex = index;
    batch.evaluate(playouts);
    singly->backUp(batch);
    REQUIRE(worker.launch(game, inBlocks, 0, {1, 20}, index, blocks));
  }
  for (std::size_t i = 0; i < singly->root().edges.size(); ++i) {
    CHECK(inBlocks[0]->root().edges[i].played == singly->root().edges[i].played);
    CHECK(inBlocks[0]->root().edges[i].later == singly->root().edges[i].later);
    CHECK(inBlocks[0]->root().edges[i].inFlight == 0);
  }
}

TEST_CASE("the logarithm that needs no maths library is close enough") {
  for (std::uint32_t count = 1; count < 2'000'000'000; count += count / 7 + 1) {
    CHECK(std::abs(search::rave::naturalLog(count) - std::log(count)) < 0.006);
  }
}

}  // namespace
}  // namespace yomi::test
