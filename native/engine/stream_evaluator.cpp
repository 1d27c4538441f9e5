#include "engine/stream_evaluator.hpp"

#include <algorithm>

namespace yomi {
namespace {

search::rave::GameTally tallyOf(const device::GameSums& sums) {
  return {sums.games, sums.halfWins, sums.score};
}

}  // namespace

search::rave::Launch StreamEvaluator::nextLaunch() const {
  if (accelerator_ == nullptr) return {1, device::CpuPlayer::kGamesPerLeaf};
  const device::Grid grid = accelerator_->grid();
  const std::size_t leaves = accelerator_->launchSize(*speed_) / grid.threadsPerBlock;
  return {static_cast<int>(std::min<std::size_t>(leaves, grid.blocks())), grid.threadsPerBlock};
}

bool StreamEvaluator::evaluate(std::span<const Board* const> leaves, int gamesPerLeaf,
                               std::uint64_t firstIndex,
                               std::span<search::rave::Evaluation<GoGame>> evaluations) {
  boards_.clear();
  for (const Board* leaf : leaves) boards_.push_back(*leaf);
  const auto play = [&](device::Player& player) {
    unpack(player.playLeaves({terms_.policy, terms_.seed, firstIndex, terms_.rules},
                             {boards_, gamesPerLeaf, terms_.komi}),
           boards_.front().size(), evaluations);
  };
  if (accelerator_ != nullptr) {
    return accelerator_->attempt(stream_, [&](device::Player& player) {
      speed_->measure(leaves.size() * gamesPerLeaf, [&] { play(player); });
    });
  }
  device::CpuPlayer cpu;
  play(cpu);
  return true;
}

void StreamEvaluator::unpack(const device::LeafSums& sums, BoardSize size,
                             std::span<search::rave::Evaluation<GoGame>> evaluations) {
  const auto points = static_cast<std::size_t>(size.points());
  Ownership::Counts counts{};
  std::int64_t games = 0;
  firstPlays_.resize(sums.points.size());
  for (std::size_t leaf = 0; leaf < evaluations.size(); ++leaf) {
    Bitboard::whole(size).forEach([&](Point point) {
      const std::size_t place = leaf * points + size.placeOf(point);
      const auto& [blackLessWhite, firstBy] = sums.points[place];
      counts[size.placeOf(point)] += blackLessWhite;
      firstPlays_[place] = {Move(point), {tallyOf(firstBy[0]), tallyOf(firstBy[1])}};
    });
    games += sums.totals[leaf].games;
    evaluations[leaf] = {
        tallyOf(sums.totals[leaf]), {}, std::span(firstPlays_).subspan(leaf * points, points)};
  }
  if (terms_.ownership != nullptr) terms_.ownership->add(counts, games);
}

}  // namespace yomi
