// A device that jobs can rely on: it is checked before use, timed, and set aside for good at its
// first fault. Work is spread over two streams, each driven by a thread of its own, so that one
// launch runs while the host prepares the next.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <tuple>

#include "device/stream_player.hpp"

namespace yomi::device {

// Games a second on one kind of work, as lately measured.
class Speed {
 public:
  // 0 before the first measurement.
  double perSecond() const { return perSecond_.load(std::memory_order_relaxed); }

  template <class Work>
  void measure(std::size_t games, Work work) {
    const auto started = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - started;
    const double now = static_cast<double>(games) / time.count();
    // A measurement that another thread overwrites is no loss.
    perSecond_.store(perSecond() == 0 ? now : (3 * perSecond() + now) / 4,
                     std::memory_order_relaxed);
  }

 private:
  std::atomic<double> perSecond_{0};
};

// Each is for one stream or one thread.
struct Speeds {
  Speed trials;
  Speed leaves;
  Speed cpuTrials;
};

class Accelerator {
 public:
  static constexpr int kStreams = 2;

  explicit Accelerator(std::unique_ptr<Device> device)
      : device_(std::move(device)), grid_(device_->grid()) {}

  Device& device() const { return *device_; }
  Grid grid() const { return grid_; }
  std::optional<std::string> failure() const;

  // Compares the device with the CPU the first time that it meets a policy and a board size. Null
  // if it has failed, now or earlier. No launch may be running.
  Speeds* prepare(Policy policy, const Board& start);

  // The most games that a launch should hold at `speed`: enough for each processor, and beyond
  // that few enough for Stop and the display not to wait.
  std::size_t launchSize(const Speed& speed) const;
  std::size_t leastLaunch() const {
    return static_cast<std::size_t>(grid_.processors) * grid_.threadsPerBlock;
  }

  // Calls `play(Player&)`, as attempt() does.
  template <class Play>
  bool attempt(int stream, Play play) {
    return attempt([&] {
      if (!players_[stream]) players_[stream].emplace(*device_, grid_);
      play(*players_[stream]);
    });
  }

  // Returns false, and keeps the reason, if `work` throws. After that it calls nothing more.
  template <class Work>
  bool attempt(Work work) {
    if (failure()) return false;
    try {
      work();
      return true;
    } catch (const std::exception& error) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = error.what();
      return false;
    }
  }

 private:
  std::unique_ptr<Device> device_;
  Grid grid_;
  std::array<std::optional<StreamPlayer>, kStreams> players_;
  std::map<std::tuple<Policy, int, int>, Speeds> speeds_;
  mutable std::mutex mutex_;
  std::optional<std::string> failure_;  // guarded by `mutex_`
};

// Where a job computes. Without a working accelerator, that is the CPU.
struct Placement {
  Accelerator* accelerator = nullptr;
  bool isHybrid = false;  // whether the CPU's threads work beside it

  bool operator==(const Placement&) const = default;
};

// Throws std::runtime_error unless `player` plays `games` trials and two leaves as the CPU does.
void checkAgainstCpu(Player& player, Policy policy, const Board& start, int games);

}  // namespace yomi::device
