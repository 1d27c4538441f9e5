#include "engine/trial_range.hpp"

#include <algorithm>
#include <stdexcept>

#include "device/cpu_player.hpp"

namespace yomi {
namespace {

// Chunks are measured in board points. Lanes idle at the end of one, which argues for long ones;
// Stop waits for one, which argues for short. The longest takes 2 to 30 ms, by board, policy and
// processor.
constexpr std::size_t kPointsOfLongestChunk = 100'000;
constexpr std::size_t kPointsOfShortestChunk = 5'000;

constexpr std::size_t divideUp(std::size_t total, std::size_t parts) {
  return (total + parts - 1) / parts;
}

}  // namespace

TrialRange::TrialRange(const TrialRequest& request)
    : request_(request),
      start_(request.position),
      stretches_(request.count, request.cuts),
      waiting_(request.count),
      searchedGames_(request.count) {
  if (!request.move) return;
  if (!start_.isLegal(*request.move)) throw std::invalid_argument("the candidate move is illegal");
  start_.play(*request.move);
}

bool TrialRange::advance(const Slice& slice) {
  const Policy* const policy = std::get_if<Policy>(&request_.policy);
  if (policy == nullptr) return searchGames(std::get<SearchPolicy>(request_.policy), slice);
  const auto [accelerator, isHybrid] = request_.placement;
  device::Speeds* const speeds =
      accelerator == nullptr ? nullptr : accelerator->prepare(*policy, start_);
  const Crew crew{*policy, speeds == nullptr || isHybrid ? slice.threads : 0, speeds};
  const int streams = speeds == nullptr ? 0 : device::Accelerator::kStreams;
  runOnThreads(crew.cpuThreads + streams, [&](int thread) {
    if (thread < streams) return playOnDevice(crew, thread, slice);
    playOnCpu(crew, slice);
  });
  return waiting_.left() == 0;
}

// What a worker would get if all were to finish together. Until it has been timed, that is nothing.
std::size_t TrialRange::Crew::shareOf(std::size_t trials, const device::Speed& worker) const {
  if (worker.perSecond() == 0) return 0;
  const double total = cpuSpeed() + device::Accelerator::kStreams * speeds->trials.perSecond();
  return static_cast<std::size_t>(static_cast<double>(trials) * worker.perSecond() / total);
}

void TrialRange::playOnCpu(const Crew& crew, const Slice& slice) {
  const std::size_t points = start_.size().points();
  const std::size_t longest = kPointsOfLongestChunk / points;
  const std::size_t shortest =
      std::min(kPointsOfShortestChunk / points, divideUp(request_.count, slice.threads));
  device::CpuPlayer player(*request_.kernel);
  device::Speed untimed;
  device::Speed& speed = crew.speeds == nullptr ? untimed : crew.speeds->cpuTrials;
  while (!slice.isOver()) {
    // Chunks shrink towards the end, so that threads finish together even on cores of unequal
    // speed.
    const std::size_t left = waiting_.left();
    const std::size_t share =
        crew.speeds == nullptr ? left / (2 * slice.threads - 1) : crew.shareOf(left, speed);
    const SpanQueue::Span span = waiting_.take(std::clamp(share, shortest, longest));
    if (span.count == 0) return;
    speed.measure(span.count, [&] { play(player, crew.policy, span); });
  }
}

void TrialRange::playOnDevice(const Crew& crew, int stream, const Slice& slice) {
  device::Accelerator& accelerator = *request_.placement.accelerator;
  device::Speed& speed = crew.speeds->trials;
  const std::size_t least = accelerator.leastLaunch();
  while (!slice.isOver()) {
    const std::size_t left = waiting_.left();
    // The CPU would be done before the shortest launch is.
    if (static_cast<double>(left) * speed.perSecond() <
            static_cast<double>(least) * crew.cpuSpeed() &&
        (speed.perSecond() > 0 || left < least)) {
      return;
    }
    const SpanQueue::Span span =
        waiting_.take(std::clamp(crew.shareOf(left, speed), least, accelerator.launchSize(speed)));
    if (span.count == 0) return;
    const bool isDone = accelerator.attempt(stream, [&](device::Player& player) {
      // A launch that leaves processors idle takes as long as the least that doesn't.
      speed.measure(std::max(span.count, least), [&] { play(player, crew.policy, span); });
    });
    if (!isDone) return waiting_.giveBack(span);
    onDevice_ += span.count;
  }
}

void TrialRange::play(device::Player& player, Policy policy, SpanQueue::Span span) {
  const device::Draws draws{policy, request_.seed, request_.firstIndex + span.first,
                            request_.rules};
  const std::vector<std::size_t> lengths = stretches_.lengthsIn(span);
  stretches_.add(span.first, player.playTrials(draws, {start_, lengths, request_.komi}));
}

bool TrialRange::searchGames(SearchPolicy policy, const Slice& slice) {
  const auto begin = [&](std::size_t trial) {
    return SearchedGame(start_, request_.komi, policy, request_.seed, request_.firstIndex + trial,
                        request_.kernel->play, request_.rules);
  };
  const auto advance = [&](std::size_t trial, SearchedGame& game, const Slice& alone) {
    const std::optional<std::int16_t> score = game.advance(alone);
    if (!score) return false;
    device::TrialSums sums;
    sums.add(*score, request_.komi);
    stretches_.add(trial, {&sums, 1});
    return true;
  };
  return searchedGames_.run(slice, begin, advance);
}

}  // namespace yomi
