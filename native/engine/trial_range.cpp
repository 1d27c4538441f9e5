#include "engine/trial_range.hpp"

#include <algorithm>
#include <stdexcept>

namespace yomi {
namespace {

// Lanes idle at the end of a chunk, which argues for long ones; Stop waits for one, which argues
// for short. This many board points take 2 to 60 ms, by board, policy and processor.
constexpr std::size_t kPointsPerChunk = 100'000;
constexpr std::size_t kWidestKernel = 32;

constexpr std::size_t divideUp(std::size_t total, std::size_t parts) {
  return (total + parts - 1) / parts;
}

}  // namespace

TrialRange::TrialRange(const TrialRequest& request)
    : request_(request),
      start_(request.position),
      scores_(request.count),
      searchedGames_(request.count) {
  if (!request.move) return;
  if (!start_.isLegal(*request.move)) throw std::invalid_argument("the candidate move is illegal");
  start_.play(*request.move);
}

bool TrialRange::advance(const Slice& slice) {
  const Policy* const policy = std::get_if<Policy>(&request_.policy);
  if (policy == nullptr) return searchGames(std::get<SearchPolicy>(request_.policy), slice);
  runOnThreads(slice.threads, [&](int /*thread*/) { playChunks(*policy, slice); });
  return claimed_ >= request_.count;
}

void TrialRange::playChunks(Policy policy, const Slice& slice) {
  // Equal chunks, as many for each thread, so that the threads finish together.
  const std::size_t perThread = std::max(divideUp(request_.count, slice.threads), kWidestKernel);
  const std::size_t longest = kPointsPerChunk / start_.size().points();
  const std::size_t chunk = divideUp(perThread, divideUp(perThread, longest));
  std::vector<Playout> playouts(chunk);
  while (!slice.isOver()) {
    const std::size_t first = claimed_.fetch_add(chunk, std::memory_order_relaxed);
    if (first >= request_.count) return;
    const std::size_t count = std::min(chunk, request_.count - first);
    for (std::size_t i = 0; i < count; ++i) {
      playouts[i] = {&start_, TrialStream::of(request_.seed, request_.firstIndex + first + i)};
    }
    request_.kernel->play(
        {policy, std::span(playouts).first(count), std::span(scores_).subspan(first, count), {}});
  }
}

bool TrialRange::searchGames(SearchPolicy policy, const Slice& slice) {
  const auto begin = [&](std::size_t trial) {
    return SearchedGame(start_, request_.komi, policy, request_.seed, request_.firstIndex + trial);
  };
  return searchedGames_.run(slice, begin,
                            [&](std::size_t trial, SearchedGame& game, const Slice& alone) {
                              const std::optional<std::int16_t> score = game.advance(alone);
                              if (score) scores_[trial] = *score;
                              return score.has_value();
                            });
}

}  // namespace yomi
