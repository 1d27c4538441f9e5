#include "engine/analyst.hpp"

#include <doctest/doctest.h>

#include "go/area.hpp"
#include "tests/support/analysis.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/signature.hpp"

namespace yomi::test {
namespace {

using search::Parallelism;

TEST_CASE("every kind of parallelism finds the vital point, and spends exactly its budget") {
  for (const Parallelism parallelism : {Parallelism::Tree, Parallelism::Root, Parallelism::Leaf,
                                        Parallelism::Block, Parallelism::Reproducible}) {
    INFO("parallelism ", static_cast<int>(parallelism));
    const AnalysisReport report = analyse(requestFor(straightThree(), parallelism, 3), 3001);
    CHECK(bestMove(report) == Move(Point(1, 0)));
    CHECK(report.total.visits == 3001);
    CHECK(report.ownership[7] > 0.5F);
    CHECK(report.ownership[21] < -0.9F);
  }
}

TEST_CASE("a reproducible search grows the same tree on any threads, however it is sliced") {
  const auto requestOn = [](int threads) {
    return requestFor(Board::empty({7, 7}), Parallelism::Reproducible, threads);
  };
  const AnalysisReport expected = analyse(requestOn(1), 3000);
  for (const int threads : {2, 5}) {
    Analyst analyst;
    analyst.setPosition(requestOn(threads));
    while (analyst.report().total.visits < 3000) {
      analyst.run(3000, {threads, Slice::Clock::now() + std::chrono::milliseconds(1), nullptr});
    }
    CHECK(analyst.report().branches == expected.branches);
    CHECK(analyst.report().ownership == expected.ownership);
  }
}

// A commit that changes this number says so in its message.
TEST_CASE("the search's signature") {
  AnalysisRequest request = requestFor(Board::empty({9, 9}), Parallelism::Reproducible);
  request.komi = 7.5;
  CHECK(signatureOf(analyse(request, 5000).branches) == 874988268);
}

TEST_CASE("playing on keeps the subtree and frees the rest") {
  AnalysisRequest request = requestFor(Board::empty({7, 7}));
  Analyst analyst;
  analyst.setPosition(request);
  analyst.run(4000, {});
  const AnalysisReport before = analyst.report();

  request.moves.push_back(bestMove(before));
  analyst.setPosition(request);
  const AnalysisReport after = analyst.report();
  CHECK(after.total.visits > before.candidates.front().tally.visits - 64);
  CHECK(bestMove(after) == before.candidates.front().variation[1]);
  CHECK(after.memoryBytes < before.memoryBytes);

  request.komi = 6.5;
  analyst.setPosition(request);
  CHECK(analyst.report().total.visits == 0);
}

TEST_CASE("a spent memory budget stops growth and not the search") {
  AnalysisRequest request = requestFor(Board::empty({7, 7}), Parallelism::Tree, 2);
  request.options.memoryBytes = 12'000;
  const AnalysisReport report = analyse(request, 20'000);
  CHECK(report.total.visits == 20'000);
  CHECK(report.memoryBytes >= 12'000);
  CHECK(report.memoryBytes < 24'000);
}

TEST_CASE("the search never offers a move that repeats a position") {
  AnalysisRequest request = requestFor(drawn({".XO.", "XO.O", ".XO.", "...."}, Color::Black));
  request.moves = {Move(Point(2, 1)), Move::pass(), Move::pass()};
  request.focus = {Move(Point(1, 1)), 1};
  CHECK(visitsOf(analyse(request, 1000), Move(Point(1, 1))) == 0);
}

TEST_CASE("a focus gets its share of visits, and ranks by its value") {
  AnalysisRequest request = requestFor(straightThree());
  const Move pointless = Move::pass();
  request.focus = {pointless, 1};
  const AnalysisReport report = analyse(request, 4000);
  CHECK(bestMove(report) == Move(Point(1, 0)));
  CHECK(visitsOf(report, pointless) + 1 >= visitsOf(report, bestMove(report)));
}

TEST_CASE("a restricted search starts only with the moves it was given") {
  AnalysisRequest request = requestFor(Board::empty({5, 5}));
  request.firstMoves = {Move(Point(0, 0)), Move(Point(1, 1))};
  const AnalysisReport report = analyse(request, 500);
  CHECK(visitsOf(report, request.firstMoves[0]) + visitsOf(report, request.firstMoves[1]) == 500);
}

TEST_CASE("a saved search goes on from its visits, further along the random stream") {
  AnalysisRequest request = requestFor(Board::empty({5, 5}));
  const Move centre(Point(2, 2));
  request.saved = {{{centre}, search::Tally::ofMeans(900, 0.95, 10)},
                   {{}, search::Tally::ofMeans(1000, 0.9, 9)}};
  request.savedNextIndex = 5000;
  const AnalysisReport report = analyse(request, 1200);
  CHECK(report.total.visits == 1200);
  CHECK(visitsOf(report, centre) >= 900);
  CHECK(report.nextIndex == 5200);
}

TEST_CASE("a single step shows the game that it counted") {
  Analyst analyst;
  analyst.setPosition(requestFor(Board::empty({5, 5})));
  int expansions = 0;
  for (std::uint32_t steps = 1; steps <= 60; ++steps) {
    const Iteration iteration = analyst.step();
    Board board = Board::empty({5, 5});
    for (const auto& moves : {iteration.path, iteration.playout}) {
      for (const Move move : moves) {
        REQUIRE(board.isLegal(move));
        board.play(move);
      }
    }
    const Areas areas =
        Areas::of(board.size(), board.stones(Color::Black), board.stones(Color::White));
    CHECK(areas.score() == iteration.score);
    CHECK(std::ranges::equal(iteration.line, iteration.path, {}, &search::Branch<Move>::move));
    CHECK(analyst.visits() == steps);
    expansions += iteration.expanded ? 1 : 0;
  }
  CHECK(expansions > 0);
}

TEST_CASE("playouts leave a seki as it is, and count its eyes as the rules do") {
  for (const auto& [rules, score] : {std::pair{Rules{}, 1}, {kJapanese, 2}}) {
    AnalysisRequest request = requestFor(sekiWithEyes());
    request.rules = rules;
    const AnalysisReport report = analyse(request, 3000);
    CHECK(report.candidates.front().tally.meanScore() ==
          doctest::Approx(score).scale(1).epsilon(0.3));
  }
}

}  // namespace
}  // namespace yomi::test
