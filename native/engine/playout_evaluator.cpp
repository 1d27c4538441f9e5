#include "engine/playout_evaluator.hpp"

#include <algorithm>
#include <mutex>

namespace yomi {
namespace {

// What fits on the stack, so that evaluating allocates nothing.
constexpr std::size_t kPlayoutsPerCall = 64;

}  // namespace

void PlayoutEvaluator::evaluate(std::span<const Board* const> leaves, std::uint64_t firstIndex,
                                std::span<search::Evaluation<GoGame>> evaluations) {
  std::array<Playout, kPlayoutsPerCall> playouts;
  std::array<std::int16_t, kPlayoutsPerCall> scores;
  std::array<PlayoutDetail, kPlayoutsPerCall> details;
  for (std::size_t done = 0; done < leaves.size(); done += kPlayoutsPerCall) {
    const std::size_t count = std::min(kPlayoutsPerCall, leaves.size() - done);
    for (std::size_t i = 0; i < count; ++i) {
      playouts[i] = {leaves[done + i], TrialStream::of(seed_, firstIndex + done + i)};
    }
    kernel_.play({policy_, std::span(playouts).first(count), scores, details});
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t halfWins = (scores[i] >= komi_ ? 1 : 0) + (scores[i] > komi_ ? 1 : 0);
      evaluations[done + i] = {{1, halfWins, scores[i]},
                               {{{details[i].firstByBlack}, {details[i].firstByWhite}}}};
    }
    addOwnership(std::span(details).first(count), leaves.front()->size());
  }
}

std::vector<Move> PlayoutEvaluator::movesOf(const Board& leaf, std::uint64_t index) const {
  const Playout playout{&leaf, TrialStream::of(seed_, index)};
  std::int16_t score = 0;
  PlayoutDetail detail;
  std::vector<Move> moves(static_cast<std::size_t>(kMovesPerPoint) * leaf.size().points());
  kernel_.play({policy_, {&playout, 1}, {&score, 1}, {&detail, 1}, moves});
  moves.resize(detail.moves);
  return moves;
}

void PlayoutEvaluator::addOwnership(std::span<const PlayoutDetail> details, BoardSize size) {
  std::array<std::int16_t, Point::kIndexCount> sums{};
  for (const PlayoutDetail& detail : details) {
    detail.areas.black.forEach([&](Point point) { ++sums[point.index()]; });
    detail.areas.white.forEach([&](Point point) { --sums[point.index()]; });
  }
  const std::scoped_lock lock(lock_);
  ownership_.playouts += static_cast<std::int32_t>(details.size());
  Bitboard::whole(size).forEach(
      [&](Point point) { ownership_.blackLessWhite[point.index()] += sums[point.index()]; });
}

std::vector<float> PlayoutEvaluator::ownership(BoardSize size) const {
  std::vector<float> shares;
  if (ownership_.playouts == 0) return shares;
  Bitboard::whole(size).forEach([&](Point point) {
    shares.push_back(static_cast<float>(ownership_.blackLessWhite[point.index()]) /
                     static_cast<float>(ownership_.playouts));
  });
  return shares;
}

}  // namespace yomi
