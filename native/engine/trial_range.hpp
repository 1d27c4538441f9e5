// Runs a range of a rollout's trials, over as many slices as it takes. Each score depends on the
// request and the trial's index alone.
#pragma once

#include <atomic>
#include <optional>
#include <variant>
#include <vector>

#include "device/accelerator.hpp"
#include "engine/stretches.hpp"
#include "parallel/resumable_loop.hpp"
#include "parallel/span_queue.hpp"
#include "playout/kernel.hpp"
#include "trial/searched_game.hpp"

namespace yomi {

struct TrialRequest {
  Board position;
  std::optional<Move> move;  // the candidate; without one, the position itself is rolled out
  double komi = 0;
  std::variant<Policy, SearchPolicy> policy;
  std::uint64_t seed = 0;
  std::uint64_t firstIndex = 0;
  std::size_t count = 0;
  const Kernel* kernel = &supportedKernels().front();
  device::Placement placement{};    // `search:N` always runs on the CPU
  Rules rules{};                    // for the count alone
  std::vector<std::size_t> cuts{};  // the places in the range at which new sums begin
};

class TrialRange {
 public:
  // Throws std::invalid_argument if the candidate is illegal, or a stretch is empty.
  explicit TrialRange(const TrialRequest& request);

  // Returns whether every trial is done.
  bool advance(const Slice& slice);

  // Whole only when every trial is done.
  const std::vector<device::TrialSums>& stretches() const { return stretches_.sums(); }

  std::size_t trialsOnDevice() const { return onDevice_; }

 private:
  // Who works in one slice.
  struct Crew {
    Policy policy;
    int cpuThreads;
    device::Speeds* speeds;  // null without a device

    double cpuSpeed() const { return cpuThreads * speeds->cpuTrials.perSecond(); }
    std::size_t shareOf(std::size_t trials, const device::Speed& worker) const;
  };

  void playOnCpu(const Crew& crew, const Slice& slice);
  void playOnDevice(const Crew& crew, int stream, const Slice& slice);
  void play(device::Player& player, Policy policy, SpanQueue::Span span);
  bool searchGames(SearchPolicy policy, const Slice& slice);

  TrialRequest request_;
  Board start_;
  Stretches stretches_;
  SpanQueue waiting_;
  std::atomic<std::size_t> onDevice_{0};
  ResumableLoop<SearchedGame> searchedGames_;
};

}  // namespace yomi
