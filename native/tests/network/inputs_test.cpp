#include "network/katago/inputs.hpp"

#include <doctest/doctest.h>

#include <map>

#include "network/katago/history.hpp"
#include "network/katago/ladders.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

TEST_CASE("a ladder is caught by the right atari, unless a stone breaks it") {
  const Board open = drawn({".......",  //
                            "..X....",  //
                            ".XO....",  //
                            "...X...",  //
                            ".......",  //
                            ".......",  //
                            "......."},
                           Color::Black);
  const Point prey(2, 2);
  CHECK(katago::laddersOn(open).caught == Bitboard::of(prey));
  CHECK(katago::laddersOn(open).ataris == (Bitboard::of({3, 2}) | Bitboard::of({2, 3})));

  const Bitboard white = open.enemy() | Bitboard::of({1, 4});
  const Board halfBroken(open.size(), open.own(), white, Color::Black, std::nullopt);
  CHECK(katago::laddersOn(halfBroken).ataris == Bitboard::of({2, 3}));
  const Board broken(open.size(), open.own(), white | Bitboard::of({4, 1}), Color::Black,
                     std::nullopt);
  CHECK_FALSE(katago::laddersOn(broken).caught.has(prey));
}

TEST_CASE(
    "a first pass is hidden where dead stones would be lifted, and a game's end cuts the past") {
  const Move pass = Move::pass();
  const Move a(Point(0, 0));
  const Move b(Point(2, 2));
  const auto shown = [](std::vector<Move> moves, Rules rules) {
    const Position position(Board::empty({5, 5}), moves, rules, 0);
    const katago::History history(position);
    return std::pair(history.moveCount, history.wouldPassEndPlay);
  };
  CHECK(shown({a, b, pass}, {}) == std::pair(0, false));
  CHECK(shown({a, b, pass}, {.isFriendly = false}) == std::pair(3, true));
  CHECK(shown({a, b, pass}, {.scoring = Scoring::Territory}) == std::pair(3, true));
  CHECK(shown({a, b, pass}, {.hasButton = true}) == std::pair(3, false));
  CHECK(shown({a, pass, pass}, {}) == std::pair(1, true));
  CHECK(shown({a, pass, pass, b}, {}) == std::pair(2, false));
}

TEST_CASE("positions with one key have the same inputs") {
  // On so small a board, random games meet all the time, with kos, passes and repeats behind them.
  constexpr BoardSize kSize{3, 2};
  std::map<std::uint64_t, katago::Inputs> seen;
  int meetings = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    const Rules rules{seed % 2 == 0 ? Scoring::Area : Scoring::Territory,
                      static_cast<KoRule>(seed % 3)};
    Board board = Board::empty(kSize);
    std::vector<Move> moves(scramble(seed) % 12);
    std::uint64_t draw = seed * kGoldenStep;
    for (Move& move : moves) board.play(move = randomMove(board, ++draw));
    const Position position(Board::empty(kSize), moves, rules, 0.5);
    const katago::Inputs inputs = katago::inputsOf(position, {kSize, 0}, false);
    const auto [earlier, isNew] = seen.try_emplace(katago::inputsKey(position), inputs);
    if (isNew) continue;
    ++meetings;
    CHECK(earlier->second.points == inputs.points);
    CHECK(earlier->second.globals == inputs.globals);
  }
  CHECK(meetings > 100);
}

}  // namespace
}  // namespace yomi::test
