#include "device/cpu_player.hpp"

namespace yomi::device {
namespace {

void add(GameSums& sums, const GameSums& game) {
  sums = {sums.games + game.games, sums.halfWins + game.halfWins, sums.score + game.score};
}

}  // namespace

std::vector<TrialSums> CpuPlayer::playTrials(const Draws& draws, const Trials& trials) {
  std::vector<std::int16_t> scores(trials.count());
  playTrialsWith(kernel_, draws.policy, trials.start, draws.seed, draws.firstIndex, scores,
                 draws.rules);
  std::vector<TrialSums> stretches(trials.lengths.size());
  auto score = scores.begin();
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    for (std::size_t left = trials.lengths[i]; left > 0; --left)
      stretches[i].add(*score++, trials.komi);
  }
  return stretches;
}

LeafSums CpuPlayer::playLeaves(const Draws& draws, const Leaves& leaves) {
  const std::size_t games = leaves.boards.size() * leaves.gamesPerLeaf;
  std::vector<Playout> playouts(games);
  for (std::size_t i = 0; i < games; ++i) {
    playouts[i] = {&leaves.boards[i / leaves.gamesPerLeaf],
                   TrialStream::of(draws.seed, draws.firstIndex + i)};
  }
  std::vector<std::int16_t> scores(games);
  std::vector<PlayoutDetail> details(games);
  kernel_.play({draws.policy, playouts, scores, details, {}, draws.rules});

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
