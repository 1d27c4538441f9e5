// Runs the GPU's thread program on the host, one thread after another, with faults on request.
#pragma once

#include <atomic>
#include <chrono>
#include <limits>

#include "device/device.hpp"

namespace yomi::test {

struct Faults {
  std::chrono::milliseconds delayPerLaunch{0};
  int launchesBeforeError = std::numeric_limits<int>::max();
  bool miscounts = false;
};

class SimulatedDevice final : public device::Device {
 public:
  explicit SimulatedDevice(device::Grid grid, Faults faults = {}) : grid_(grid), faults_(faults) {}

  std::string name() const override { return "a simulated GPU"; }
  device::Grid grid() const override { return grid_; }
  std::unique_ptr<device::Stream> openStream(device::Grid grid) override;

  // Both are called by its streams.
  void beginLaunch();
  bool miscounts() const { return faults_.miscounts; }

 private:
  device::Grid grid_;
  Faults faults_;
  std::atomic<int> launches_{0};
};

}  // namespace yomi::test
