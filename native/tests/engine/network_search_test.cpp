#include <doctest/doctest.h>

#include <set>

#include "network/embedded_back_end.hpp"
#include "tests/support/analysis.hpp"
#include "tests/support/network_file.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/signature.hpp"
#include "tests/support/watchful_back_end.hpp"

namespace yomi::test {
namespace {

using namespace std::chrono_literals;
using search::Parallelism;

constexpr std::array kModes{Parallelism::Tree, Parallelism::Root, Parallelism::Leaf,
                            Parallelism::Reproducible};
// Large enough to get no playouts beside the network.
constexpr BoardSize kWide{13, 8};
constexpr Move kCorner(Point(0, 0));

using Network = std::shared_ptr<evaluation::Evaluator>;

Network embedded(std::size_t cacheBytes = 1 << 20) {
  return std::make_shared<evaluation::Evaluator>(
      std::make_unique<network::EmbeddedBackEnd>(embeddedNetworkFile()), cacheBytes);
}

AnalysisRequest requestOn(const Network& network, BoardSize size,
                          Parallelism parallelism = Parallelism::Tree, int threads = 1) {
  AnalysisRequest request = requestFor(Board::empty(size), parallelism, threads);
  request.komi = 7.5;
  request.options.network = network;
  return request;
}

std::size_t queriesOf(const Watched& watched) { return watched.backEnd->notes().keys.size(); }

// A commit that changes this number says so in its message.
TEST_CASE("the network's search has one signature, on any threads and with any cache") {
  const Network none = embedded(0);
  const Network kept = embedded();
  for (const auto& [network, threads] : {std::pair{none, 1}, {kept, 3}, {kept, 2}}) {
    const auto request = requestOn(network, {7, 7}, Parallelism::Reproducible, threads);
    CHECK(signatureOf(analyse(request, 60).branches) == 890297072);
  }
}

TEST_CASE("a collision is no visit: each is a new position, and the budget is still spent") {
  for (const Parallelism parallelism :
       {Parallelism::Tree, Parallelism::Leaf, Parallelism::Reproducible}) {
    INFO("parallelism ", static_cast<int>(parallelism));
    Watched watched(0, 1ms);
    AnalysisRequest request = requestOn(watched.shared, kWide, parallelism, 4);
    request.firstMoves = {kCorner};  // so that every descent begins by colliding
    const AnalysisReport report = analyse(request, 30);
    const std::vector<std::uint64_t> keys = watched.backEnd->notes().keys;
    CHECK(visitsOf(report, kCorner) == 30);
    CHECK(report.nextIndex == 30);
    CHECK(keys.size() == 1 + 30);
    CHECK(std::set(keys.begin(), keys.end()).size() == keys.size());
  }
}

TEST_CASE("a reproducible search with collisions is the same on any threads, slices and device") {
  const auto requestWith = [](Watched& watched, int threads) {
    auto request = requestOn(watched.shared, {3, 2}, Parallelism::Reproducible, threads);
    request.firstMoves = {kCorner, Move::pass()};
    return request;
  };
  Watched plain;
  const AnalysisReport expected = analyse(requestWith(plain, 1), 300);
  for (const int threads : {2, 5}) {
    Watched batched(1 << 14);
    batched.backEnd->claimDevice(64);
    Analyst analyst;
    analyst.setPosition(requestWith(batched, threads));
    while (analyst.visits() < 300) analyst.run(300, {threads, Slice::Clock::now() + 1ms});
    CHECK(analyst.report().branches == expected.branches);
    CHECK(analyst.report().ownership == expected.ownership);
  }
}

TEST_CASE("batches grow with a search to fill a device, and shrink when that is set aside") {
  Watched watched(0);
  watched.backEnd->claimDevice(12);
  Analyst analyst;
  analyst.setPosition(requestOn(watched.shared, kWide, Parallelism::Tree, 1));
  const auto largestBatchUpTo = [&](std::uint32_t visits) {
    const std::size_t before = watched.backEnd->notes().batchSizes.size();
    analyst.run(visits, {});
    const std::vector<std::size_t> sizes = watched.backEnd->notes().batchSizes;
    return std::ranges::max(std::span(sizes).subspan(before));
  };
  CHECK(largestBatchUpTo(16) == 1);
  CHECK(largestBatchUpTo(120) == 4);
  CHECK(largestBatchUpTo(220) == 7);
  CHECK(largestBatchUpTo(500) == 12);
  watched.backEnd->claimDevice(0);
  CHECK(largestBatchUpTo(540) == 4);
}

TEST_CASE("the root is evaluated once for all trees, and a second search asks for nothing new") {
  Watched uncached(0);
  analyse(requestOn(uncached.shared, kWide, Parallelism::Root, 4), 0);
  CHECK(queriesOf(uncached) == 1);

  Watched watched;
  const AnalysisReport first = analyse(requestOn(watched.shared, kWide), 12);
  CHECK(analyse(requestOn(watched.shared, kWide), 12).branches == first.branches);
  CHECK(queriesOf(watched) == 1 + 12);
}

TEST_CASE("the back end is told the game, its rules and its komi") {
  Watched watched;
  AnalysisRequest request = requestOn(watched.shared, kWide);
  request.rules.allowsSuicide = true;
  request.moves = {Move(Point(1, 0)), kCorner, Move(Point(0, 1))};
  Analyst analyst;
  analyst.setPosition(request);
  const Iteration iteration = analyst.step();

  const Position root(request.start, request.moves, request.rules, request.komi);
  REQUIRE(root.board().extraBlackStones() == 1);
  CHECK(watched.backEnd->notes().keys ==
        std::vector{watched.backEnd->keyOf(root),
                    watched.backEnd->keyOf(root.after(iteration.path.front()))});
  CHECK(iteration.score == doctest::Approx(request.komi + 0.5).epsilon(0.06));
}

TEST_CASE("a step says when a node got its edges") {
  Watched watched;
  AnalysisRequest request = requestOn(watched.shared, kWide);
  request.firstMoves = {kCorner};
  Analyst analyst;
  analyst.setPosition(request);
  int expansions = 0;
  for (int step = 0; step < 20; ++step) {
    const Iteration iteration = analyst.step();
    const Branches& line = iteration.line;
    CHECK(line.back().tally.visits == 1);
    CHECK(iteration.expanded == (line.size() > 1 && line[line.size() - 2].tally.visits == 2));
    CHECK(iteration.playout.empty());
    expansions += iteration.expanded ? 1 : 0;
  }
  CHECK(expansions > 0);
}

TEST_CASE("a spent memory budget stops the network's tree and not its search") {
  for (const Parallelism parallelism : kModes) {
    Watched watched;
    AnalysisRequest request = requestOn(watched.shared, kWide, parallelism, 2);
    request.options.memoryBytes = 30'000;
    const AnalysisReport report = analyse(request, 1500);
    CHECK(report.total.visits == 1500);
    CHECK(report.memoryBytes >= 15'000);  // One of two trees may get all of the visits.
    CHECK(report.memoryBytes < 60'000);
  }
}

TEST_CASE("a back end's failure ends the search on every thread, and a new one can start") {
  for (const Parallelism parallelism : kModes) {
    Watched watched;
    AnalysisRequest request = requestOn(watched.shared, kWide, parallelism, 3);
    request.firstMoves = {kCorner};
    Analyst analyst;
    analyst.setPosition(request);
    watched.backEnd->failNext(1);
    CHECK_THROWS_WITH(analyst.run(100, {.threads = 3}), "a simulated fault");
    CHECK_THROWS_AS(analyst.visits(), std::logic_error);
    analyst.setPosition(request);
    analyst.run(20, {.threads = 3});
    CHECK(analyst.visits() == 20);
  }
}

TEST_CASE("saved lines come back with their fractions, and the search goes on below them") {
  const Network network = embedded();
  AnalysisRequest request = requestOn(network, {7, 7});
  const std::vector line = analyse(request, 40).candidates.front().variation;
  REQUIRE(line.size() >= 2);
  const auto saved = search::Tally::ofMeans(500, 0.61234, 8.125);
  request.saved = {{{line[0]}, saved}, {{line[0], line[1]}, saved}};
  const AnalysisReport restored = analyse(request, 0);
  CHECK(restored.candidates.front().tally.visits == saved.visits);
  CHECK(restored.candidates.front().tally.meanValue() == doctest::Approx(0.61234).epsilon(1e-6));
  CHECK(restored.candidates.front().tally.meanScore() == 8.125);
  CHECK(restored.candidates.front().variation == std::vector{line[0], line[1]});

  request.firstMoves = {line[0]};
  Analyst analyst;
  analyst.setPosition(request);
  analyst.run(560, {});
  CHECK(analyst.visits() == 560);
  CHECK(analyst.branches(std::span(line).first(1)).size() > 1);
}

TEST_CASE("a saved tree comes back with no evaluations, and its figures outweigh a few new ones") {
  for (const auto parallelism : {Parallelism::Tree, Parallelism::Root}) {
    Watched watched;
    AnalysisRequest request = requestOn(watched.shared, kWide, parallelism, 2);
    request.firstMoves = {kCorner};
    const std::vector line{kCorner, Move(Point(1, 0)), Move(Point(2, 0))};
    for (const int length : {1, 2, 3}) {
      request.saved.push_back({{line.begin(), line.begin() + length},
                               search::Tally::ofMeans(1000 - 100 * length, 0.9, 20)});
    }
    request.saved.push_back({{kCorner, kCorner}, search::Tally::ofMeans(2000, 0, 0)});  // illegal
    Analyst analyst;
    analyst.setPosition(request);
    CHECK(queriesOf(watched) == 1);
    CHECK(analyst.report().candidates.front().variation == line);

    analyst.run(920, {.threads = 2});
    const search::Tally tally = analyst.report().candidates.front().tally;
    CHECK(tally.visits == 920);
    CHECK(tally.meanValue() > 0.8);
  }
}

TEST_CASE("an interrupt in the middle of an evaluation leaves the search as if it had not begun") {
  Watched plain;
  const AnalysisReport expected = analyse(requestOn(plain.shared, kWide), 60);
  Watched watched;
  std::atomic<bool> interrupted = false;
  watched.backEnd->interruptAt(40, interrupted);
  Analyst analyst;
  analyst.setPosition(requestOn(watched.shared, kWide));
  analyst.run(60, {.interrupted = &interrupted});
  CHECK(analyst.visits() < queriesOf(watched) - 1);
  analyst.run(60, {});
  CHECK(analyst.report().branches == expected.branches);
}

TEST_CASE("after two passes the network is asked about the board alone") {
  Watched watched;
  AnalysisRequest request = requestOn(watched.shared, kWide);
  request.rules.scoring = Scoring::Territory;
  request.moves = {kCorner, Move::pass()};
  request.firstMoves = {Move::pass()};
  CHECK(analyse(request, 5).total.visits == 5);
  const Position root(request.start, request.moves, request.rules, request.komi);
  CHECK(watched.backEnd->notes().keys ==
        std::vector{watched.backEnd->keyOf(root),
                    watched.backEnd->keyOf(root.after(Move::pass()).withoutPast())});
}

TEST_CASE("a node that becomes the root gets the moves that its short list left out") {
  const Network network = embedded();
  for (const auto parallelism : {Parallelism::Tree, Parallelism::Root}) {
    AnalysisRequest request = requestOn(network, {7, 7}, parallelism, 2);
    Analyst analyst;
    analyst.setPosition(request);
    analyst.run(40, {.threads = 2});
    request.moves = {bestMove(analyst.report())};
    request.focus = {kCorner, 1};
    analyst.setPosition(request);
    CHECK(analyst.visits() > 0);
    analyst.run(100, {.threads = 2});
    const AnalysisReport report = analyst.report();
    CHECK(report.candidates.back().variation.front() == kCorner);
    CHECK(report.candidates.back().tally.visits > 8);
  }
}

}  // namespace
}  // namespace yomi::test
