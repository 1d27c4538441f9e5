// Users' saved rollouts rest on these numbers, which the release that introduced each policy gave.
// If one fails, restore the policy; never update the number.
#include <doctest/doctest.h>

#include "engine/trial_range.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/scores.hpp"
#include "tests/trial/reference_playout.hpp"

namespace yomi::test {
namespace {

constexpr std::uint64_t kFarIndex = std::uint64_t{1} << 40;
constexpr std::uint64_t kLargestSeed = (std::uint64_t{1} << 53) - 1;
constexpr Move kThreeThree(Point(2, 2));

struct Golden {
  TrialRequest request;
  std::uint64_t digest;
};

Board empty(int width, int height) { return Board::empty({width, height}); }

// White has just taken the ko, and Black may not take it back.
Board hotKo() {
  const Board stones = drawn({"..XO...",  //
                              ".XO.O..",  //
                              "..XO...",  //
                              "..XO.O.",  //
                              ".X.XO..",  //
                              "..XO.O.",  //
                              "...XO.."},
                             Color::Black);
  return {stones.size(), stones.own(), stones.enemy(), Color::Black, Point(3, 1)};
}

// Only superko ends the cycle.
Board tripleKo() {
  return drawn({"X.XOX.XO",  //
                "OXO.OXOO",  //
                "OOOOOOO.",  //
                "XXXXXXXX",  //
                ".X.X.X.X"},
               Color::White);
}

Board ladder() {
  return drawn({".............",  //
                "..XX.........",  //
                ".XO..........",  //
                "..X......O...",  //
                ".............",  //
                ".............",  //
                "..O..........",  //
                ".............",  //
                ".........XO..",  //
                "...X....OX.O.",  //
                ".........O...",  //
                ".............",  //
                "............."},
               Color::White);
}

std::uint64_t digestOf(const TrialRequest& request, std::chrono::microseconds slice) {
  std::uint64_t hash = 0;
  for (const std::int64_t score : scoresOf(request, 1, slice)) hash = scramble(hash + score);
  return hash % 1'000'000'000;
}

void check(std::initializer_list<Golden> vectors,
           std::chrono::microseconds slice = std::chrono::minutes(1)) {
  for (const Golden& golden : vectors) {
    CHECK(digestOf(golden.request, slice) == golden.digest);
  }
}

TrialRequest searched(const Board& board, std::optional<Move> move, double komi,
                      SearchPolicy policy, std::size_t count) {
  return {board, move, komi, policy, 42, 0, count};
}

TEST_CASE("golden vectors of light and tactical, version 1") {
  check({{{empty(9, 9), kThreeThree, 7.5, Policy::Light, 42, 0, 1000}, 567905172},
         {{empty(19, 19), kThreeThree, 7.5, Policy::Light, 42, kFarIndex, 100}, 975773309},
         {{hotKo(), std::nullopt, 0, Policy::Light, kLargestSeed, 7, 200}, 632327486},
         {{tripleKo(), Move::pass(), 0, Policy::Light, 0, 0, 200}, 917449068},
         {{empty(9, 9), kThreeThree, 7.5, Policy::Tactical, 42, 0, 1000}, 557086940},
         {{empty(19, 19), kThreeThree, 7.5, Policy::Tactical, 42, kFarIndex, 100}, 104349167},
         {{hotKo(), std::nullopt, 0, Policy::Tactical, kLargestSeed, 7, 200}, 175460677},
         {{tripleKo(), Move::pass(), 0, Policy::Tactical, 0, 0, 200}, 691691106}});
}

TEST_CASE("golden vectors of search:N, version 1") {
  check({{searched(empty(7, 7), kThreeThree, 7.5, {100, 0}, 4), 429424722},
         {{empty(19, 19), kThreeThree, 7.5, SearchPolicy{64, 8}, 42, kFarIndex, 2}, 499640314},
         {searched(empty(2, 2), std::nullopt, 0.5, {300, 0}, 4), 187653254},
         {searched(empty(3, 3), Move::pass(), 9, {33, 0}, 4), 370564357},
         {searched(empty(5, 4), std::nullopt, -2, {1, 0}, 4), 953832461}});
}

TEST_CASE("golden vectors of version 2") {
  const auto under = [](Rules rules, TrialRequest request) {
    request.rules = rules;
    return request;
  };
  const Rules stones{.tax = Tax::InSekiAndTwoPerGroup};
  check(
      {{under(kJapanese, {empty(9, 9), kThreeThree, 6.5, Policy::Light, 42, 0, 300}), 41055529},
       {under(kJapanese, {sekiWithEyes(), Move::pass(), 0.5, Policy::Tactical, 42, 0, 300}),
        509454759},
       {under(stones, {hotKo(), std::nullopt, 0, Policy::Tactical, 42, kFarIndex, 200}), 327705475},
       {under(kJapanese, searched(empty(5, 4), kThreeThree, 0.5, {100, 0}, 4)), 941800845},
       {under(stones, searched(straightThree(), std::nullopt, 0, {70, 5}, 3)), 149252968}});
}

TEST_CASE("search:N needs no kernel: the reference playouts give its golden vector") {
  const Kernel plain{"reference", reference::playBatch};
  TrialRequest request = searched(empty(3, 3), Move::pass(), 9, {33, 0}, 4);
  request.kernel = &plain;
  check({{request, 370564357}});
}

TEST_CASE("golden vectors of search:N, version 1, paused again and again") {
  check({{searched(hotKo(), std::nullopt, 0, {70, 5}, 3), 427772949},
         {searched(tripleKo(), std::nullopt, -3.5, {97, 0}, 3), 402863183}},
        std::chrono::microseconds(200));
}

TEST_CASE("golden vectors of search:N, version 1, with deep trees and on every kernel's sizes" *
          doctest::test_suite("statistics")) {
  check({{searched(empty(2, 3), std::nullopt, 0, {20'000, 0}, 2), 438453173},
         {searched(empty(4, 4), std::nullopt, 2, {5000, 0}, 4), 723841344},
         {searched(empty(2, 14), std::nullopt, 0.5, {200, 0}, 4), 165461655},
         {searched(straightThree(), std::nullopt, 0.5, {500, 0}, 8), 826929049},
         {searched(tripleKo(), Move::pass(), -1, {1000, 0}, 6), 10770605},
         {searched(hotKo(), Move(Point(5, 4)), 3, {400, 0}, 6), 111319479},
         {searched(empty(9, 9), std::nullopt, 7, {256, 0}, 4), 676200927},
         {searched(empty(9, 9), kThreeThree, -40.5, {31, 1}, 40), 80990463},
         {searched(empty(9, 9), kThreeThree, 6.5, {20'000, 2}, 3), 534209299},
         {searched(randomPosition({10, 7}, 5), std::nullopt, 100, {65, 30}, 6), 888313558},
         {searched(ladder(), std::nullopt, 5.5, {600, 6}, 4), 864532037},
         {{randomPosition({19, 19}, 3), std::nullopt, 0.5, SearchPolicy{500, 4}, kLargestSeed,
           kFarIndex, 3},
          172217992}});
}

}  // namespace
}  // namespace yomi::test
