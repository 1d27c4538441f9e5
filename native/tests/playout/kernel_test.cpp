#include "playout/kernel.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "tests/support/positions.hpp"
#include "tests/trial/reference_playout.hpp"

namespace yomi::test {
namespace {

struct Results {
  std::vector<std::int16_t> scores;
  std::vector<PlayoutDetail> details;
};

Results play(const Kernel& kernel, Policy policy, const std::vector<Playout>& playouts) {
  Results results{std::vector<std::int16_t>(playouts.size()),
                  std::vector<PlayoutDetail>(playouts.size())};
  kernel.play({policy, playouts, results.scores, results.details});
  return results;
}

Results playFrom(const Board& board, Policy policy, int count) {
  std::vector<Playout> playouts;
  playouts.reserve(count);
  for (int i = 0; i < count; ++i) playouts.push_back({&board, TrialStream::of(2008, i)});
  return play(supportedKernels().front(), policy, playouts);
}

// More playouts than lanes, from different positions, so that lanes are refilled in mid-batch.
void checkKernels(Policy policy, BoardSize size, std::size_t count) {
  if (!isAffordable(size)) return;
  std::vector<Board> starts(count);
  std::vector<Playout> playouts(count);
  std::vector<PlayoutDetail> expected(count);
  for (std::size_t i = 0; i < count; ++i) {
    starts[i] = randomPosition(size, i);
    playouts[i] = {&starts[i], TrialStream::of(size.points(), (i << 33) + i)};
    expected[i] = reference::playOut(policy, playouts[i]);
  }
  for (const Kernel& kernel : supportedKernels()) {
    const Results results = play(kernel, policy, playouts);
    for (std::size_t i = 0; i < count; ++i) {
      INFO(std::string(kernel.name), " on ", size.width, "x", size.height, ", playout ", i);
      REQUIRE(results.details[i] == expected[i]);
      REQUIRE(results.scores[i] == expected[i].areas.score());
    }
  }
}

TEST_CASE("every kernel equals the reference, trial for trial") {
  for (const Policy policy : {Policy::Light, Policy::Tactical}) {
    for (const BoardSize size : {BoardSize{2, 2}, {2, 9}, {4, 3}, {5, 5}, {9, 9}}) {
      checkKernels(policy, size, 150);
    }
    for (const BoardSize size : {BoardSize{10, 4}, {13, 13}, {5, 14}, {16, 6}, {19, 2}}) {
      checkKernels(policy, size, 40);
    }
    checkKernels(policy, {19, 19}, 20);
  }
}

// A batch with a log is played on a chain board whatever its size, so this also covers that board
// with the crowded positions and odd kos of small ones.
TEST_CASE("a logged playout's moves lead to the reference's ending") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const BoardSize size{2 + static_cast<int>(seed % 7), 2 + static_cast<int>(seed / 7 % 6)};
    const Board start = randomPosition(size, seed);
    const Playout playout{&start, TrialStream::of(seed, 0)};
    const Policy policy = scramble(seed) % 2 == 0 ? Policy::Light : Policy::Tactical;
    const PlayoutDetail expected = reference::playOut(policy, playout);
    for (const Kernel& kernel : supportedKernels()) {
      INFO(std::string(kernel.name), ", seed ", seed);
      std::int16_t score = 0;
      PlayoutDetail detail;
      std::vector<Move> log(static_cast<std::size_t>(kMovesPerPoint) * size.points());
      kernel.play({policy, {&playout, 1}, {&score, 1}, {&detail, 1}, log});
      REQUIRE(detail == expected);
      Board end = start;
      for (const Move move : std::span(log).first(detail.moves)) end.play(move);
      REQUIRE(Areas::of(size, end.stones(Color::Black), end.stones(Color::White)) ==
              expected.areas);
    }
  }
}

TEST_CASE("a chain that fills the board is captured like any other") {
  const BoardSize size{19, 19};
  if (!isAffordable(size)) return;
  for (const Point liberty : {Point(0, 0), Point(17, 17), Point(18, 18)}) {
    const Board start(size, {}, Bitboard::whole(size) - Bitboard::of(liberty), Color::Black,
                      std::nullopt);
    for (const Policy policy : {Policy::Light, Policy::Tactical}) {
      const Playout playout{&start, TrialStream::of(1, liberty.index())};
      const PlayoutDetail expected = reference::playOut(policy, playout);
      for (const Kernel& kernel : supportedKernels())
        CHECK(play(kernel, policy, {playout}).details[0] == expected);
    }
  }
}

TEST_CASE("tactical playouts leave a seki standing, and light ones don't") {
  const Board seki = drawn({".XXXXX.OX.X",  //
                            "OOOOOOOOXX.",  //
                            "XXXXXXXXXXX"},
                           Color::Black);
  const auto sekisKept = [&](Policy policy) {
    return std::ranges::count_if(playFrom(seki, policy, 100).details, [](const PlayoutDetail& end) {
      return !(end.areas.black | end.areas.white).has({0, 0});
    });
  };
  CHECK(sekisKept(Policy::Tactical) == 100);
  CHECK(sekisKept(Policy::Light) == 0);
}

// Allows four standard errors, and the rounding of the published figure.
void checkLightStatistics(int side, int count, double moves, double blackWins) {
  const Results results = playFrom(Board::empty({side, side}), Policy::Light, count);
  double sum = 0;
  double squares = 0;
  for (const PlayoutDetail& detail : results.details) {
    sum += detail.moves;
    squares += detail.moves * detail.moves;
  }
  const double mean = sum / count;
  CHECK(std::abs(mean - moves) < 4 * std::sqrt((squares / count - mean * mean) / count) + 0.05);
  const auto wins = std::ranges::count_if(results.scores, [](int score) { return score > 7.5; });
  CHECK(std::abs(static_cast<double>(wins) / count - blackWins) < 2 / std::sqrt(count) + 0.0005);
}

// The 9x9 figures are those of Don Dailey's reference bot (computer-go list, 2008).
TEST_CASE("light playouts reproduce the reference statistics" * doctest::test_suite("statistics")) {
  checkLightStatistics(9, 500'000, 111.05, 0.4213);
  checkLightStatistics(19, 40'000, 455.4, 0.463);
}

}  // namespace
}  // namespace yomi::test
