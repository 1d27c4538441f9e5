#include "search/puct/appraisal.hpp"

#include <doctest/doctest.h>

#include "engine/tunings.hpp"

namespace yomi::test {
namespace {

using Node = search::puct::Node<Move>;
using search::puct::Estimate;

const search::puct::Appraisal<Move> kAppraisal(kNetworkTuning, {.perNetWin = 0.5F, .perPoint = 0});

void addEdge(Node& node, float prior, std::uint32_t visits, float value, float variance = 0) {
  node.own = {.weight = 1, .value = 0.5F};
  node.edges.push_back({.played = {visits, static_cast<float>(visits), value, 0, variance},
                        .prior = prior,
                        .move = Move(Point(static_cast<int>(node.edges.size()), 0))});
}

Estimate totalOf(Node& node) {
  std::vector<Estimate> scratch;
  kAppraisal.reconsider(node, scratch);
  return node.total;
}

TEST_CASE("visits that were forced on a bad move hardly count against its position") {
  Node node;
  addEdge(node, 0.9F, 50, 0.6F);
  addEdge(node, 0.001F, 50, 0.1F);
  CHECK(totalOf(node).visits == 100);
  CHECK(totalOf(node).value > 0.55F);
  node.mover = search::Player::Second;  // to whom that move is the good one
  CHECK(totalOf(node).value < 0.35F);
}

TEST_CASE("the best move is the one that is surely good, if it is well tried") {
  Node node;
  addEdge(node, 0.5F, 100, 0.5F, 0.01F);
  addEdge(node, 0.2F, 2, 0.9F);
  CHECK(kAppraisal.safestMove(node) == node.edges.data());
  addEdge(node, 0.1F, 30, 0.52F, 0.01F);
  CHECK(kAppraisal.safestMove(node) == node.edges.data());
  addEdge(node, 0.1F, 30, 0.6F, 0.01F);
  CHECK(kAppraisal.safestMove(node) == &node.edges.back());
}

TEST_CASE("what a search learns of one node corrects a like one, however often it is asked") {
  search::puct::Corrections corrections;
  Node searched;
  addEdge(searched, 1, 20, 0.9F);
  searched.correction = corrections.join(7);
  Node like;
  Node unlike;
  like.own = unlike.own = searched.own;
  like.correction = corrections.join(7);
  unlike.correction = corrections.join(8);
  for (int round = 0; round < 3; ++round) {
    totalOf(searched);
    CHECK(totalOf(like).correction == doctest::Approx(kNetworkTuning.correctionRate * 0.4));
    CHECK(totalOf(like).value == 0.5F);
    CHECK(totalOf(unlike).correction == 0);
  }
}

}  // namespace
}  // namespace yomi::test
