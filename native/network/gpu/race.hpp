// Says whether a thread would have its answers sooner from its own core than from the device.
// Where the device is the quicker by far, that is only once a long queue has formed there.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <mutex>

namespace yomi::gpu {

// For one network and board size. Any thread may call any member.
class Race {
 public:
  using Seconds = std::chrono::duration<double>;

  bool cpuWins(std::size_t queries) {
    const std::scoped_lock lock(mutex_);
    Seconds& onDevice = onDeviceFor(queries);
    const Seconds onCpu = perQueryOnCpu_ * queries;
    if (onDevice <= onCpu) return false;
    onDevice -= onCpu * kShareForRetries;
    return true;
  }

  void noteCpu(std::size_t queries, Seconds time) {
    const std::scoped_lock lock(mutex_);
    const Seconds each = time / queries;
    perQueryOnCpu_ = perQueryOnCpu_ == Seconds::zero() ? each : (3 * perQueryOnCpu_ + each) / 4;
  }

  // Its queue included, so only the latest counts.
  void noteDevice(std::size_t queries, Seconds time) {
    const std::scoped_lock lock(mutex_);
    onDeviceFor(queries) = time;
  }

 private:
  // The device's queue may have gone. If it hasn't, finding that out costs this share of the time.
  static constexpr double kShareForRetries = 1.0 / 16;

  Seconds& onDeviceFor(std::size_t queries) {
    return onDevice_[std::min<std::size_t>(std::bit_width(queries), onDevice_.size()) - 1];
  }

  std::mutex mutex_;
  Seconds perQueryOnCpu_{};             // guarded by `mutex_`, as is the next
  std::array<Seconds, 10> onDevice_{};  // for 1 query, 2 or 3, 4 to 7, and so on
};

}  // namespace yomi::gpu
