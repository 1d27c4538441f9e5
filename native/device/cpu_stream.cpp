#include "device/cpu_stream.hpp"

#include "playout/kernel.hpp"

namespace yomi::device {
namespace {

void add(GameSums& sums, const GameSums& game) {
  sums = {sums.games + game.games, sums.halfWins + game.halfWins, sums.score + game.score};
}

}  // namespace

void CpuStream::playTrials(const Draws& draws, const Board& start, std::span<std::int16_t> scores) {
  playTrialsWith(supportedKernels().front(), draws.policy, start, draws.seed, draws.firstIndex,
                 scores, draws.rules);
}

LeafSums CpuStream::playLeaves(const Draws& draws, const Leaves& leaves) {
  const std::size_t games = leaves.boards.size() * leaves.gamesPerLeaf;
  std::vector<Playout> playouts(games);
  for (std::size_t i = 0; i < games; ++i) {
    playouts[i] = {&leaves.boards[i / leaves.gamesPerLeaf],
                   TrialStream::of(draws.seed, draws.firstIndex + i)};
  }
  std::vector<std::int16_t> scores(games);
  std::vector<PlayoutDetail> details(games);
  supportedKernels().front().play({draws.policy, playouts, scores, details, {}, draws.rules});

  const BoardSize size = leaves.boards.front().size();
  LeafSums sums{std::vector<GameSums>(leaves.boards.size()),
                std::vector<PointSums>(leaves.boards.size() * size.points())};
  for (std::size_t i = 0; i < games; ++i) {
    const std::size_t leaf = i / leaves.gamesPerLeaf;
    const auto at = [&](Point point) -> PointSums& {
      return sums.points[leaf * size.points() + size.placeOf(point)];
    };
    const GameSums outcome{1, halfWinsOf(scores[i], leaves.komi), scores[i]};
    add(sums.totals[leaf], outcome);
    details[i].areas.black.forEach([&](Point point) { ++at(point).blackLessWhite; });
    details[i].areas.white.forEach([&](Point point) { --at(point).blackLessWhite; });
    details[i].firstByBlack.forEach([&](Point point) { add(at(point).firstBy[0], outcome); });
    details[i].firstByWhite.forEach([&](Point point) { add(at(point).firstBy[1], outcome); });
  }
  return sums;
}

}  // namespace yomi::device
