#include "solver/solver.hpp"

#include <doctest/doctest.h>

#include <set>

#include "solver/benson.hpp"
#include "tests/solver/random_problems.hpp"
#include "tests/solver/reference_solver.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

using namespace solver;

TEST_CASE("connection agrees with plain minimax, on any threads") {
  std::set<std::pair<bool, bool>> kinds;
  for (int seed = 0; seed < cases(1500); ++seed) {
    const auto problem = randomProblem(seed, 2);
    if (!problem) continue;
    CAPTURE(seed);
    Solver solver(*problem, kTableBytes);
    const auto blackWins = [&](int level) {
      const Color expected = reference::winnerOfLink(*problem, level);
      REQUIRE((answerTo(solver, {{}, level}, seed).winner == expected));
      return expected == Color::Black;
    };
    kinds.emplace(blackWins(0), blackWins(1));
  }
  // Kos are too rare for the short run under a sanitizer.
  const std::size_t wanted = cases(1500) >= 1500 ? 3 : 2;
  CHECK_MESSAGE(kinds.size() >= wanted, "wins, losses and kos must all come up");
}

TEST_CASE("scores agree with plain minimax under superko, on any threads") {
  constexpr int kMostNodes = 10'000;
  int compared = 0;
  for (int seed = 0; seed < cases(600); ++seed) {
    const BoardSize size =
        std::array<BoardSize, 4>{{{2, 2}, {3, 2}, {4, 2}, {3, 3}}}[seed / 12 % 4];
    const Board board = crowdedPosition(size, seed);
    const int threshold =
        static_cast<int>(scramble(seed) % (2 * size.points())) + 1 - size.points();
    const auto expected = reference::winnerOfScore(board, threshold, kMostNodes);
    if (!expected) continue;
    CAPTURE(seed);
    Solver solver({board, Bitboard::whole(size), Color::Black, {}, {}}, kTableBytes);
    REQUIRE((answerTo(solver, {{}, threshold}, seed).winner == expected));
    ++compared;
  }
  CHECK(compared > cases(600) / 4);
}

TEST_CASE("Benson's test needs two real eyes") {
  const auto safeStones = [](const Board& board) {
    const Arena arena({board, Bitboard::whole(board.size()), Color::Black, {}, {}});
    return countOf(safetyOf(arena, Color::Black, arena.cellsOf(board.own()),
                            arena.cellsOf(board.emptyPoints()))
                       .stones);
  };
  CHECK(safeStones(drawn({".X.X..", "XXXX..", "......"}, Color::Black)) == 6);
  CHECK(safeStones(drawn({".X.X..", "XXXO..", "......"}, Color::Black)) == 0);
  CHECK(safeStones(drawn({"...X..", "XXXX..", "......"}, Color::Black)) == 0);
}

TEST_CASE("the route takes a detour over own stones when that needs fewer new ones") {
  const Board board = drawn({"X..O..X",  //
                             ".......",  //
                             "XXXXXXX"},
                            Color::Black);
  const Solver solver({board, Bitboard::whole(board.size()), Color::Black, {{0, 0}, {6, 0}}, {}},
                      kTableBytes);
  CHECK((solver.route() == std::vector{Move({0, 1}), Move({6, 1})}));
}

}  // namespace
}  // namespace yomi::test
