#include <cstdio>

#include "check/check.hpp"
#include "engine/analyst.hpp"

namespace yomi::check {
namespace {

using search::Parallelism;

struct Contestant {
  const char* name;
  Parallelism parallelism;
  int threads;
  device::Placement placement;
};

// The game ends at two passes, or when a side gives up. The last search says who is ahead.
bool blackWins(const std::array<const Contestant*, 2>& sides, std::uint64_t seed, double seconds) {
  std::array<Analyst, 2> analysts;
  AnalysisRequest request;
  request.start = Board::empty({9, 9});
  request.komi = kKomi;
  request.options.seed = seed;
  request.options.memoryBytes = std::size_t{1} << 30;
  for (int passes = 0;;) {
    const std::size_t side = request.moves.size() % 2;
    request.options.parallelism = sides[side]->parallelism;
    request.options.threads = sides[side]->threads;
    request.options.placement = sides[side]->placement;
    analysts[side].setPosition(request);
    do {
      analysts[side].run(search::Tally::kMaxVisits, {sides[side]->threads, after(seconds)});
    } while (analysts[side].report().candidates.empty());
    const search::Candidate<Move> best = analysts[side].report().candidates.front();
    const double blackWinRate = best.tally.meanValue();
    request.moves.push_back(best.variation.front());
    passes = request.moves.back().isPass() ? passes + 1 : 0;
    const bool givesUp = (side == 0 ? blackWinRate : 1 - blackWinRate) < 0.05;
    if (givesUp || passes == 2 || request.moves.size() > 200) return blackWinRate > 0.5;
  }
}

}  // namespace

void playMatches(const Bench& bench, int games, double secondsPerMove,
                 Slice::Clock::time_point deadline) {
  device::Accelerator* const gpu = &bench.accelerator;
  const Contestant serial{"serial", Parallelism::Tree, 1, {}};
  const Contestant cpu{"CPU", Parallelism::Tree, bench.threads, {}};
  const Contestant leaf{"GPU, leaf-parallel", Parallelism::Leaf, 1, {gpu, false}};
  const Contestant block{"GPU, block-parallel", Parallelism::Block, 1, {gpu, false}};
  const Contestant hybrid{"hybrid", Parallelism::Tree, bench.threads, {gpu, true}};
  std::printf("\n9x9 matches by playouts, at %g s a move\n", secondsPerMove);
  for (const auto& [first, second] : {std::pair{&cpu, &serial},
                                      {&leaf, &serial},
                                      {&block, &serial},
                                      {&block, &cpu},
                                      {&hybrid, &cpu}}) {
    int wins = 0;
    int played = 0;
    for (; played < games && Slice::Clock::now() < deadline; ++played) {
      const bool isBlack = played % 2 == 0;
      const auto sides = isBlack ? std::array{first, second} : std::array{second, first};
      wins += blackWins(sides, played, secondsPerMove) == isBlack ? 1 : 0;
    }
    std::printf("  %s against %s: %.0f of %d\n", first->name, second->name, bench.confirmed(wins),
                played);
  }
}

}  // namespace yomi::check
