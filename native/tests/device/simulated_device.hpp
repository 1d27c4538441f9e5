// A device that runs the GPU's kernels on the host, with faults on request.
#pragma once

#include <atomic>
#include <chrono>
#include <limits>

#include "device/device.hpp"

namespace yomi::test {

// A round is all that a stream does up to a download.
struct Faults {
  std::chrono::milliseconds delayPerRound{0};
  int roundsBeforeError = std::numeric_limits<int>::max();
  std::size_t memoryBytes = std::numeric_limits<std::size_t>::max();  // for all time
  bool flipsBits = false;
};

class SimulatedDevice final : public device::Device {
 public:
  explicit SimulatedDevice(device::Grid grid, Faults faults = {}) : grid_(grid), faults_(faults) {}

  std::string name() const override { return "a simulated GPU"; }
  device::Grid grid() const override { return grid_; }
  std::unique_ptr<device::Stream> openStream() override;

  int rounds() const { return rounds_; }
  std::size_t bytesUp() const { return bytesUp_; }
  std::size_t bytesDown() const { return bytesDown_; }

 private:
  class Stream;

  device::Grid grid_;
  Faults faults_;
  std::atomic<int> rounds_{0};
  std::atomic<std::size_t> bytesAllocated_{0};
  std::atomic<std::size_t> bytesUp_{0};
  std::atomic<std::size_t> bytesDown_{0};
};

}  // namespace yomi::test
