#include <doctest/doctest.h>

#include <fstream>
#include <iterator>
#include <numeric>

#include "engine/analyst.hpp"
#include "evaluation/back_end.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/signature.hpp"

namespace yomi::test {
namespace {

using namespace network;
using evaluation::kSymmetries;

std::vector<std::uint8_t> shippedFile() {
  std::ifstream file("../resources/network.bin", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

const Weights& shipped() {
  static const Weights weights(shippedFile());
  return weights;
}

AnalysisRequest requestFor(const Board& start, search::Parallelism parallelism, int threads) {
  AnalysisRequest request;
  request.start = start;
  request.komi = 7.5;
  request.options.parallelism = parallelism;
  request.options.threads = threads;
  request.options.network = &shipped();
  return request;
}

TEST_CASE("every kernel of the network gives the same bits, and a share to the legal moves alone") {
  for (const BoardSize size : {BoardSize{2, 2}, {3, 7}, {9, 9}, {19, 4}, {19, 19}}) {
    const Board board = randomPosition(size, size.points());
    const int symmetry = size.points() % kSymmetries;
    const Opinion expected = opinionOf(shipped(), board, symmetry, supportedTowers().back());
    for (const TowerKernel& kernel : supportedTowers()) {
      INFO(std::string(kernel.name), " on ", size.width, "x", size.height);
      CHECK(opinionOf(shipped(), board, symmetry, kernel) == expected);
    }
    Bitboard::whole(size).forEach([&](Point point) {
      CHECK((expected.policy[size.placeOf(point)] > 0) == board.isLegal(Move(point)));
    });
    CHECK(std::accumulate(expected.policy.begin(), expected.policy.end(), expected.pass) ==
          doctest::Approx(1));
  }
}

TEST_CASE("the network sees a capture and its worth, from either side and any way up") {
  const Board black = drawn({".........",  //
                             ".XXXXX...",  //
                             "XOOOOO.O.",  //
                             ".XXXXXO..",  //
                             "......O..",  //
                             "..O......",  //
                             ".....O..."},
                            Color::Black);
  const Board white(black.size(), black.enemy(), black.own(), Color::White, std::nullopt);
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Opinion opinion = opinionOf(shipped(), black, symmetry);
    CHECK(opinion.policy[black.size().placeOf({6, 2})] > 0.3F);
    CHECK(opinion.ownership[black.size().placeOf({2, 2})] > 0.5F);
    CHECK(opinion.blackWinRate(-30) > opinion.blackWinRate(30));
    CHECK(opinionOf(shipped(), white, symmetry).score == -opinion.score);
  }
}

TEST_CASE("a damaged network is refused") {
  std::vector<std::uint8_t> file = shippedFile();
  CHECK_THROWS_AS(Weights(std::span(file).first(file.size() - 1)), std::invalid_argument);
  file[12] += 16;
  CHECK_THROWS_AS(Weights{file}, std::invalid_argument);
}

// A commit that changes this number says so in its message.
TEST_CASE("the network's search has one signature, on any threads and with any cache") {
  for (const auto& [threads, megabytes] : {std::pair{1, 64}, {3, 2}}) {
    AnalysisRequest request =
        requestFor(Board::empty({7, 7}), search::Parallelism::Reproducible, threads);
    request.options.memoryBytes = static_cast<std::size_t>(megabytes) << 20;
    Analyst analyst;
    analyst.setPosition(request);
    analyst.run(60, {.threads = threads});
    CHECK(signatureOf(analyst.report().branches) == 144755596);
  }
}

TEST_CASE("two orders of the same moves share a node only if the network can't tell them apart") {
  NetworkEvaluator adviser(shipped(), {Policy::Tactical, 0, 0}, {7, 7}, 0);
  const auto keyAfter = [&](std::initializer_list<int> columns) {
    std::vector<Move> moves;
    for (const int x : columns) moves.emplace_back(Point(x, 3));
    GoGame game(Board::empty({7, 7}), moves);
    game.setAdviser(&adviser);
    return game.key();
  };
  CHECK(keyAfter({0, 1, 2, 3, 4}) == keyAfter({2, 1, 0, 3, 4}));
  CHECK(keyAfter({0, 1, 2, 3, 4}) != keyAfter({0, 3, 2, 1, 4}));
}

TEST_CASE("a node that becomes the root gets the moves that its short list left out") {
  for (const auto parallelism : {search::Parallelism::Tree, search::Parallelism::Root}) {
    AnalysisRequest request = requestFor(Board::empty({7, 7}), parallelism, 2);
    Analyst analyst;
    analyst.setPosition(request);
    analyst.run(40, {.threads = 2});
    request.moves = {analyst.report().candidates.front().variation.front()};
    const Move corner(Point(0, 0));
    request.focus = {corner, 1};
    analyst.setPosition(request);
    CHECK(analyst.visits() > 0);
    analyst.run(100, {.threads = 2});
    const AnalysisReport report = analyst.report();
    CHECK(report.candidates.back().variation.front() == corner);
    CHECK(report.candidates.back().tally.visits > 8);
  }
}

}  // namespace
}  // namespace yomi::test
