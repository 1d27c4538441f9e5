#include "device/stream_player.hpp"

#include "device/launch.hpp"

namespace yomi::device {

std::vector<TrialSums> StreamPlayer::playTrials(const Draws& draws, const Trials& trials) {
  const auto count = static_cast<int>(trials.count());
  std::int16_t* scores = scores_.reserve(count, *stream_);
  std::vector<TrialSums> stretches(trials.lengths.size());
  TrialSums* sums = stretches_.upload(stretches, *stream_);
  const BoardSize size = trials.start.size();
  withGameFor(draws.policy, size, [&]<class Game>(std::type_identity<Game> /*game*/) {
    stream_->launch(
        {PlayTrials<Game>{grid_, lanes::Frame::of(size), draws, trials.start, count, scores}});
  });
  for (const std::size_t length : trials.lengths) {
    launchEach(*stream_, SumTrials{scores, static_cast<int>(length), trials.komi, sums++});
    scores += length;
  }
  stretches_.download(stretches, *stream_);
  return stretches;
}

LeafSums StreamPlayer::playLeaves(const Draws& draws, const Leaves& leaves) {
  const BoardSize size = leaves.boards.front().size();
  const std::size_t count = leaves.boards.size();
  LeafSums sums{std::vector<GameSums>(count), std::vector<PointSums>(count * size.points())};
  withGameFor(draws.policy, size, [&]<class Game>(std::type_identity<Game> /*game*/) {
    stream_->launch({PlayLeaves<Game>{.leaves = static_cast<int>(count),
                                      .threadsPerBlock = grid_.threadsPerBlock,
                                      .frame = lanes::Frame::of(size),
                                      .draws = draws,
                                      .gamesPerLeaf = leaves.gamesPerLeaf,
                                      .komi = leaves.komi,
                                      .boards = boards_.upload(leaves.boards, *stream_),
                                      .totals = totals_.reserve(count, *stream_),
                                      .points = points_.reserve(sums.points.size(), *stream_)}});
  });
  totals_.download(sums.totals, *stream_);
  points_.download(sums.points, *stream_);
  return sums;
}

}  // namespace yomi::device
