#include "tests/solver/random_problems.hpp"

#include <cstdlib>

#include "tests/support/positions.hpp"

namespace yomi::test {

using namespace solver;

int cases(int usual) {
  const char* const runs = std::getenv("FUZZ_RUNS");
  if (runs != nullptr) return std::atoi(runs);
  return isAffordable({kMaxSide, kMaxSide}) ? usual : usual / 8;
}

Answer answerTo(Prover& prover, Question question, std::uint64_t seed) {
  question.cooperation = static_cast<Cooperation>(seed / 4 % 3);
  prover.ask(question);
  for (;;) {
    const auto length = std::chrono::milliseconds(seed % 5 == 0 ? 1 : 500);
    Answer answer = prover.advance({static_cast<int>(1 + seed % 4), Slice::Clock::now() + length});
    if (answer.winner || answer.isExhausted) return answer;
  }
}

Board crowdedPosition(BoardSize size, std::uint64_t seed) {
  Board board = Board::empty(size);
  for (std::uint64_t left = size.points() / 2 + scramble(seed) % size.points(); left > 0; --left) {
    board.play(randomMove(board, seed * kGoldenStep + left));
  }
  return board;
}

std::optional<Problem> randomProblem(std::uint64_t seed, std::size_t targetCount) {
  constexpr int kRegionPoints = 6;
  const Board board = crowdedPosition({4, 3 + static_cast<int>(seed % 2)}, seed);
  Problem problem{board, {}, static_cast<Color>(seed / 2 % 2), {}, {}};
  const Bitboard owners = board.stones(problem.owner);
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
  return problem.region.count() > kRegionPoints ? std::nullopt : std::optional(problem);
}

}  // namespace yomi::test
