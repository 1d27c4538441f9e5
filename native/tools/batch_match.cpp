// What a search loses by gathering its leaves in batches, as it does for a GPU. It plays 9x9 games
// against a search that takes one leaf at a time, with the same visits and on the CPU.
// Usage: batch_match UNPACKED_KATAGO_NETWORK VISITS GAMES VISITS_PER_LEAF
#include <cstdio>

#include "engine/basic_go_search.hpp"
#include "engine/network_evaluator.hpp"
#include "network/cpu/back_end.hpp"
#include "network/katago/read_model.hpp"
#include "search/puct/tree.hpp"
#include "tests/support/network_file.hpp"

namespace yomi {
namespace {

using search::puct::Ramp;
using Search = BasicGoSearch<search::Search<search::puct::Tree<GoGame>>, NetworkEvaluator>;

constexpr BoardSize kSize{9, 9};
constexpr double kKomi = 7.5;

Position positionAfter(std::span<const Move> moves) {
  return {Board::empty(kSize), moves, {}, kKomi};
}

// Four moves drawn from the policy, which leave the game open.
std::vector<Move> openingOf(evaluation::Evaluator& network, std::uint64_t seed) {
  for (std::vector<Move> moves;;) {
    const evaluation::Evaluation opinion = network.evaluate(positionAfter(moves), 0);
    if (moves.size() == 4) {
      if (std::abs(opinion.value - 0.5) < 0.15) return moves;
      moves.clear();
      continue;
    }
    seed = extendHash(seed, 1);
    double left = static_cast<double>(seed % 10'000) / 10'000;
    for (int place = 0; place < kSize.points() && left >= 0; ++place) {
      left -= opinion.policy.points[place];
      if (left < 0) moves.emplace_back(Point(place % kSize.width, place / kSize.width));
    }
  }
}

// A side gives up under 3%. After two passes, the last search says who is ahead.
bool blackWins(evaluation::Evaluator& network, std::array<Ramp, 2> sides, std::uint32_t visits,
               std::uint64_t seed) {
  AnalysisOptions options;
  options.seed = seed;
  for (std::vector<Move> moves = openingOf(network, seed);;) {
    const std::size_t side = moves.size() % 2;
    search::puct::Tuning tuning = kNetworkTuning;
    tuning.batchOnDevice = sides[side];
    Search search(GoGame(positionAfter(moves), std::vector<Move>()), options, tuning, network);
    search.run(visits, {});
    const search::Candidate<Move> best = search.report().candidates.front();
    const double blackWinRate = best.tally.meanValue();
    const bool isOver = moves.back().isPass() && best.variation.front().isPass();
    const bool givesUp = (side == 0 ? blackWinRate : 1 - blackWinRate) < 0.03;
    if (givesUp || isOver || moves.size() > 150) return blackWinRate > 0.5;
    moves.push_back(best.variation.front());
  }
}

void run(std::span<char*> arguments) {
  if (arguments.size() != 4) throw std::invalid_argument("it takes four arguments");
  evaluation::Evaluator network(
      std::make_shared<katago::CpuBackEnd>(katago::readModel(test::readFile(arguments[0]))),
      std::size_t{256} << 20);
  const int visits = std::stoi(arguments[1]);
  const Ramp batched{.most = visits, .visitsPerDescent = std::max(std::stoi(arguments[3]), 1)};
  for (int game = 0, wins = 0; game < std::stoi(arguments[2]); ++game) {
    const bool isBlack = game % 2 == 0;
    const auto sides = isBlack ? std::array{batched, Ramp{}} : std::array{Ramp{}, batched};
    wins += blackWins(network, sides, visits, game / 2) == isBlack ? 1 : 0;
    std::printf("Batches have won %d of %d.\n", wins, game + 1);
  }
}

}  // namespace
}  // namespace yomi

int main(int count, char** arguments) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  yomi::run(std::span(arguments, count).subspan(1));
} catch (const std::exception& error) {
  std::fprintf(stderr, "The match failed: %s.\n", error.what());
  return 1;
}
