// test/main/engine/conformance.test.ts holds these networks to the real KataGo.
#include <doctest/doctest.h>

#include <bit>

#include "network/cpu/back_end.hpp"
#include "network/katago/read_model.hpp"
#include "parallel/interruption.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/random_network.hpp"
#include "tests/support/side_by_side.hpp"

namespace yomi::test {
namespace {

using evaluation::Evaluation;
using katago::CpuBackEnd;

katago::Model randomModel(int version) {
  return katago::readModel(bytesOf(randomNetwork({version})));
}

Position randomGame(BoardSize size, std::uint64_t seed) {
  Board board = Board::empty(size);
  std::vector<Move> moves(size.points() / 2);
  for (Move& move : moves) board.play(move = randomMove(board, ++seed * kGoldenStep));
  return {Board::empty(size), moves, {}, 6.5};
}

std::vector<Evaluation> evaluateAll(CpuBackEnd& backEnd, std::span<const Position> positions) {
  std::vector<Evaluation> answers(positions.size());
  std::vector<evaluation::Query> queries;
  for (const Position& position : positions) {
    const auto symmetry = static_cast<int>(position.board().hash() % evaluation::kSymmetries);
    queries.push_back({&position, symmetry, &answers[queries.size()]});
  }
  backEnd.evaluate(queries);
  return answers;
}

// Tiles of both sizes, in both directions, with and without an overhang.
std::vector<Position> assortedGames() {
  std::vector<Position> games;
  for (const BoardSize size :
       {BoardSize{2, 2}, {5, 4}, {5, 4}, {5, 4}, {3, 11}, {9, 9}, {19, 13}}) {
    if (isAffordable(size)) games.push_back(randomGame(size, games.size() * 1000));
  }
  return games;
}

TEST_CASE("KataGo's networks give the same bits with every kernel, batch and thread") {
  const std::vector<Position> games = assortedGames();
  for (const int version : {8, 17}) {
    CpuBackEnd plain(randomModel(version), katago::supportedKernels().back());
    std::vector<Evaluation> expected(games.size());
    std::ranges::transform(games, expected.begin(), [&](const Position& game) {
      return evaluateAll(plain, {&game, 1}).front();
    });
    for (const katago::Kernel& kernel : katago::supportedKernels()) {
      CpuBackEnd backEnd(randomModel(version), kernel);
      sideBySide(2, [&](int /*thread*/) {
        INFO(std::string(kernel.name), ", version ", version);
        CHECK(evaluateAll(backEnd, games) == expected);
      });
    }
  }
}

// The figures are KataGo 1.17.2's, and the signature is that of our own bits on any machine.
TEST_CASE("a transformer has KataGo's verdict, and one signature") {
  CpuBackEnd backEnd(randomModel(17));
  const std::array moves{Move(Point(2, 2)), Move(Point(3, 1))};
  const Position position(Board::empty({6, 5}), moves, {}, 7.5);
  Evaluation answer;
  backEnd.evaluate(std::array{evaluation::Query{&position, 0, &answer}});
  CHECK(answer.value == doctest::Approx(0.114496).epsilon(1e-4));
  CHECK(answer.lead == doctest::Approx(6.705).epsilon(1e-3));
  CHECK(answer.policy.points[0] == doctest::Approx(0.025319).epsilon(1e-5));
  CHECK(answer.doubt->value == doctest::Approx(0.350 / 2).epsilon(1e-3));
  CHECK(answer.doubt->lead == doctest::Approx(8.031).epsilon(1e-3));
  CHECK(answer.optimisticPolicy->points[0] == doctest::Approx(0.033146).epsilon(1e-5));

  auto signature = std::bit_cast<std::uint64_t>(answer.lead);
  for (const auto& values : {answer.policy.points, answer.ownership}) {
    for (const float value : values)
      signature = extendHash(signature, std::bit_cast<std::uint32_t>(value));
  }
  CHECK(signature % 1'000'000'000 == 674571606);
}

TEST_CASE("an evaluation heeds an interrupt, and the next is none the worse") {
  CpuBackEnd backEnd(randomModel(17));
  const std::array games{randomGame({5, 5}, 1)};
  const std::vector<Evaluation> expected = evaluateAll(backEnd, games);
  {
    const std::atomic<bool> isSet = true;
    const Interruptible interruptible(&isSet);
    CHECK_THROWS_AS(evaluateAll(backEnd, games), Interrupted);
  }
  CHECK(evaluateAll(backEnd, games) == expected);
}

}  // namespace
}  // namespace yomi::test
