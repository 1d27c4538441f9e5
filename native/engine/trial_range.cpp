#include "engine/trial_range.hpp"

#include <algorithm>
#include <mutex>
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
    : request_(request), start_(request.position), scores_(request.count) {
  if (!request.move) return;
  if (!start_.isLegal(*request.move)) throw std::invalid_argument("the candidate move is illegal");
  start_.play(*request.move);
}

bool TrialRange::advance(const Slice& slice) {
  runOnThreads(slice.threads, [&](int /*thread*/) {
    if (const Policy* policy = std::get_if<Policy>(&request_.policy)) {
      playChunks(*policy, slice);
    } else {
      searchGames(std::get<SearchPolicy>(request_.policy), slice);
    }
  });
  return claimed_ >= request_.count && paused_.empty();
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

void TrialRange::searchGames(SearchPolicy policy, const Slice& slice) {
  while (std::optional<Paused> current = nextGame(policy)) {
    const std::optional<std::int16_t> score = current->game.advance(slice);
    if (!score) {
      const std::scoped_lock lock(pausedLock_);
      paused_.push_back(std::move(*current));
      return;
    }
    scores_[current->trial] = *score;
  }
}

std::optional<TrialRange::Paused> TrialRange::nextGame(SearchPolicy policy) {
  const std::scoped_lock lock(pausedLock_);
  if (!paused_.empty()) {
    Paused resumed = std::move(paused_.back());
    paused_.pop_back();
    return resumed;
  }
  if (claimed_ >= request_.count) return std::nullopt;
  const std::size_t trial = claimed_++;
  return Paused{trial, {start_, request_.komi, policy, request_.seed, request_.firstIndex + trial}};
}

}  // namespace yomi
