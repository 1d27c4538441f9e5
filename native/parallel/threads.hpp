// The one way in which work is spread over threads.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <thread>

namespace yomi {

constexpr std::size_t kCacheLine = 64;

// Without it, runOnThreads keeps helpers of its own.
#ifdef _OPENMP
constexpr bool kHasOpenMp = true;
#else
constexpr bool kHasOpenMp = false;
#endif

// Calls `work(0)` to `work(count - 1)` side by side, and rethrows the first exception after all
// have returned. A runtime that grants fewer threads runs some calls one after another, so no call
// may wait for another to start. Throws OutOfThreads, before any call, if the system refuses them.
void runOnThreads(int count, const std::function<void(int thread)>& work);

// How long a job may hold the cores before it hands them back, ready to go on later.
struct Slice {
  using Clock = std::chrono::steady_clock;

  int threads = 1;
  Clock::time_point deadline = Clock::time_point::max();
  const std::atomic<bool>* interrupted = nullptr;
  const std::atomic<bool>* finished = nullptr;  // for one of the job's threads to call off the rest

  bool isOver() const { return isSet(interrupted) || isSet(finished) || Clock::now() >= deadline; }

  static bool isSet(const std::atomic<bool>* flag) {
    return flag != nullptr && flag->load(std::memory_order_relaxed);
  }
};

// For sections of a few microseconds, where sleeping would cost more than waiting.
class SpinLock {
 public:
  void lock() {
    while (held_.exchange(true, std::memory_order_acquire)) {
      for (int spins = 0; held_.load(std::memory_order_relaxed); ++spins) {
        if (spins > kSpinsBeforeYield) std::this_thread::yield();
      }
    }
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  static constexpr int kSpinsBeforeYield = 4000;
  std::atomic<bool> held_{false};
};

}  // namespace yomi
