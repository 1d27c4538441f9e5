#include "solver/solver.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

#include "solver/benson.hpp"
#include "tests/solver/reference_solver.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

using namespace solver;

// Small enough that entries are replaced all the time.
constexpr std::size_t kTableBytes = 1 << 16;

// FUZZ_RUNS=20000 turns the same tests into a long fuzz.
int cases(int usual) {
  const char* const runs = std::getenv("FUZZ_RUNS");
  if (runs != nullptr) return std::atoi(runs);
  return isAffordable({kMaxSide, kMaxSide}) ? usual : usual / 8;
}

// Threads, cooperation and the length of a slice all vary with the seed.
std::optional<Color> winnerOf(Solver& solver, Question question, std::uint64_t seed) {
  question.cooperation = static_cast<Cooperation>(seed / 4 % 3);
  solver.ask(question);
  for (;;) {
    const auto length = std::chrono::milliseconds(seed % 5 == 0 ? 1 : 500);
    const Answer answer =
        solver.advance({static_cast<int>(1 + seed % 4), Slice::Clock::now() + length});
    if (answer.winner || answer.isExhausted) return answer.winner;
  }
}

Board crowdedPosition(BoardSize size, std::uint64_t seed) {
  Board board = Board::empty(size);
  for (std::uint64_t left = size.points() / 2 + scramble(seed) % size.points(); left > 0; --left) {
    board.play(randomMove(board, seed * kGoldenStep + left));
  }
  return board;
}

// A random chain or two, and a region that grows out from their liberties.
std::optional<Problem> randomProblem(std::uint64_t seed, std::size_t targetCount) {
  constexpr int kRegionPoints = 6;
  const Board board = crowdedPosition({4, 3 + static_cast<int>(seed % 2)}, seed);
  const Bitboard owners = board.stones(static_cast<Color>(seed / 2 % 2));
  Problem problem{board, {}, {}, {}};
  Bitboard targets;
  std::uint64_t draws = seed * kGoldenStep;
  const auto drawFrom = [&](const Bitboard& points) {
    std::vector<Point> listed;
    points.forEach([&](Point point) { listed.push_back(point); });
    return listed[scramble(++draws) % listed.size()];
  };
  while (problem.targets.size() < targetCount) {
    if (!(owners - targets).any()) return std::nullopt;
    targets.add(problem.targets.emplace_back(drawFrom(owners - targets)));
    targets = targets.floodWithin(owners);
  }
  problem.region = targets.adjacent() & board.emptyPoints();
  while (problem.region.count() < kRegionPoints) {
    const Bitboard next = ((problem.region | targets).adjacent() & Bitboard::whole(board.size())) -
                          problem.region - targets;
    if (!next.any()) break;
    problem.region.add(drawFrom(next));
  }
  if (seed % 3 == 0 && targetCount == 1) problem.deadEnds = problem.region & board.emptyPoints();
  return problem.region.count() > kRegionPoints ? std::nullopt : std::optional(problem);
}

TEST_CASE("life and connection agree with plain minimax, on any threads") {
  std::set<std::pair<bool, bool>> kinds;
  for (const std::size_t targets : {1, 2}) {
    for (int seed = 0; seed < cases(800); ++seed) {
      const auto problem = randomProblem(seed, targets);
      if (!problem) continue;
      CAPTURE(targets);
      CAPTURE(seed);
      Solver solver(*problem, kTableBytes);
      const auto ownerWins = [&](Color koMaster) {
        const Color expected = reference::winnerOfPursuit(*problem, koMaster);
        REQUIRE((winnerOf(solver, {{}, koMaster}, seed) == expected));
        return expected == problem->owner();
      };
      kinds.emplace(ownerWins(problem->owner()), ownerWins(opponent(problem->owner())));
    }
  }
  CHECK_MESSAGE(kinds.size() == 3, "wins, losses and kos must all come up");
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
    Solver solver({board, Bitboard::whole(size), {}, {}}, kTableBytes);
    REQUIRE((winnerOf(solver, {{}, Color::Black, threshold}, seed) == expected));
    ++compared;
  }
  CHECK(compared > cases(600) / 4);
}

TEST_CASE("Benson's test needs two real eyes") {
  const auto safeStones = [](const Board& board) {
    const Arena arena({board, Bitboard::whole(board.size()), {}, {}});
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
  const Solver solver({board, Bitboard::whole(board.size()), {{0, 0}, {6, 0}}, {}}, kTableBytes);
  CHECK((solver.route() == std::vector{Move({0, 1}), Move({6, 1})}));
}

}  // namespace
}  // namespace yomi::test
