// Reads the problems of training/problems.ts, and writes what the solver's guide is to learn from
// their proofs. Usage: guide_lessons SECONDS_EACH [GUIDE] < problems > lessons
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <string>

#include "solver/life/life_prover.hpp"

namespace {

using namespace yomi;
using namespace yomi::solver;

constexpr std::size_t kTableBytes = 8 << 20;
// Smaller proofs are so many that only some are kept.
constexpr float kSizeAlwaysKept = 256;

Bitboard readPoints(std::istream& input) {
  Bitboard points;
  int count = 0;
  input >> count;
  for (int x = 0, y = 0; count-- > 0 && input >> x >> y;) points.add({x, y});
  return points;
}

// training/guide.py reads this. The pass comes after the last cell, and a loss after that.
void writeLesson(const life::Sight& sight, Step winningStep, float size) {
  const auto* const cells = sight.cells.data();
  const auto answer = std::find(cells, cells + sight.count, winningStep) - cells;
  std::cout.put(static_cast<char>(sight.count)).put(sight.isDefendersTurn ? 1 : 0);
  std::cout.put(static_cast<char>(answer + (winningStep == kNoStep ? 1 : 0)));
  std::cout.put(static_cast<char>(std::min(8 * std::log(size), 127.0F)));
  std::ranges::copy(sight.whole, std::ostreambuf_iterator(std::cout));
  for (int i = 0; i < sight.count; ++i)
    std::ranges::copy(sight.rows[i], std::ostreambuf_iterator(std::cout));
}

life::Guide readGuide(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return life::Guide(std::vector<std::uint8_t>(std::istreambuf_iterator(file), {}));
}

void teach(std::chrono::duration<double> timeEach, const life::Guide& guide) {
  std::mt19937 random(std::random_device{}());
  const life::Observer observer = [&](const life::Sight& sight, Step step, float size) {
    if (std::uniform_real_distribution(0.0F, kSizeAlwaysKept)(random) < size)
      writeLesson(sight, step, size);
  };
  for (int enough = 0; std::cin >> enough;) {
    const Bitboard black = readPoints(std::cin);
    const Bitboard white = readPoints(std::cin);
    const life::Stakes stakes{readPoints(std::cin), enough, random() % 4 == 0};
    const Board board({kMaxSide, kMaxSide}, black, white, static_cast<Color>(random() % 2), {});
    Problem problem{board, readPoints(std::cin), Color::Black, {}, readPoints(std::cin)};
    readPoints(std::cin).forEach([&](Point stone) { problem.targets.push_back(stone); });
    life::LifeProver prover(problem, stakes, guide, kTableBytes, observer);
    const Slice slice{1, Slice::Clock::now() + duration_cast<Slice::Clock::duration>(timeEach)};
    prover.ask({{}, 0});
    const std::optional<Color> winner = prover.advance(slice).winner;
    if (!winner) continue;
    prover.ask({{}, winner == Color::Black ? 2 : -2});
    prover.advance(slice);
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 2) throw std::invalid_argument("usage: guide_lessons SECONDS_EACH [GUIDE]");
  std::ios::sync_with_stdio(false);
  teach(std::chrono::duration<double>(std::stod(arguments[1])),
        count > 2 ? readGuide(arguments[2]) : life::Guide());
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
