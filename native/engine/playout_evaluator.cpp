#include "engine/playout_evaluator.hpp"

#include <algorithm>

#include "trial/count.hpp"

namespace yomi {
namespace {

// What fits on the stack, so that evaluating allocates nothing.
constexpr std::size_t kPlayoutsPerCall = 64;

// Returns whether any was still as it had been, and kept its walls.
bool restore(std::span<const Standoff> standoffs, const Board& start, Areas& end) {
  bool isRestored = false;
  for (const Standoff& standoff : standoffs) {
    if (!standoff.standsWithin(start, end)) continue;
    end = standoff.laidOver(end);
    isRestored = true;
  }
  return isRestored;
}

}  // namespace

void PlayoutEvaluator::evaluate(std::span<const Board* const> leaves, std::uint64_t firstIndex,
                                std::span<search::rave::Evaluation<GoGame>> evaluations) {
  std::array<Playout, kPlayoutsPerCall> playouts;
  std::array<std::int16_t, kPlayoutsPerCall> scores;
  std::array<PlayoutDetail, kPlayoutsPerCall> details;
  const bool hasStandoffs = terms_.standoffs != nullptr && !terms_.standoffs->empty();
  for (std::size_t done = 0; done < leaves.size(); done += kPlayoutsPerCall) {
    const std::size_t count = std::min(kPlayoutsPerCall, leaves.size() - done);
    for (std::size_t i = 0; i < count; ++i) {
      playouts[i] = {leaves[done + i], TrialStream::of(terms_.seed, firstIndex + done + i)};
    }
    kernel_.play(
        {terms_.policy, std::span(playouts).first(count), scores, details, {}, terms_.rules});
    for (std::size_t i = 0; i < count; ++i) {
      const Board& leaf = *leaves[done + i];
      if (hasStandoffs && restore(*terms_.standoffs, leaf, details[i].areas)) {
        scores[i] = static_cast<std::int16_t>(countOf(leaf, details[i].areas, terms_.rules));
      }
      evaluations[done + i] = {{1, halfWinsOf(scores[i], terms_.komi), scores[i]},
                               {{{details[i].firstByBlack}, {details[i].firstByWhite}}}};
    }
    addOwnership(std::span(details).first(count), leaves.front()->size());
  }
}

std::vector<Move> PlayoutEvaluator::movesOf(const Board& leaf, std::uint64_t index) const {
  const Playout playout{&leaf, TrialStream::of(terms_.seed, index)};
  std::int16_t score = 0;
  PlayoutDetail detail;
  std::vector<Move> moves(static_cast<std::size_t>(kMovesPerPoint) * leaf.size().points());
  kernel_.play({terms_.policy, {&playout, 1}, {&score, 1}, {&detail, 1}, moves});
  moves.resize(detail.moves);
  return moves;
}

void PlayoutEvaluator::addOwnership(std::span<const PlayoutDetail> details, BoardSize size) const {
  if (terms_.ownership == nullptr) return;
  Ownership::Counts counts{};
  for (const PlayoutDetail& detail : details) {
    detail.areas.black.forEach([&](Point point) { ++counts[size.placeOf(point)]; });
    detail.areas.white.forEach([&](Point point) { --counts[size.placeOf(point)]; });
  }
  terms_.ownership->add(counts, std::ssize(details));
}

}  // namespace yomi
