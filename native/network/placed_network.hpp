// One network, with an evaluator for each place where it can compute. They share its cache.
#pragma once

#include <functional>

#include "evaluation/evaluator.hpp"
#include "network/gpu/back_end.hpp"
#include "network/gpu/embedded.hpp"
#include "network/gpu/katago.hpp"

namespace yomi {

// One thread may use it, with one accelerator.
class PlacedNetwork {
 public:
  using Evaluator = std::shared_ptr<evaluation::Evaluator>;

  template <class CpuBackEnd>
  PlacedNetwork(const std::shared_ptr<CpuBackEnd>& cpu, std::size_t cacheBytes)
      : onCpu_(std::make_shared<evaluation::Evaluator>(cpu, cacheBytes)),
        moveIn_([cpu](device::Device& device) { return gpu::residentOf(cpu, device); }) {}

  const Evaluator& onCpu() const { return onCpu_; }

  gpu::Resident& residentOn(device::Device& device) {
    if (!resident_) resident_ = moveIn_(device);
    return *resident_;
  }

  const Evaluator& on(device::Placement placement) {
    if (placement.accelerator == nullptr) return onCpu_;
    residentOn(placement.accelerator->device());
    Evaluator& evaluator = placement.isHybrid ? onBoth_ : onDevice_;
    if (!evaluator) {
      evaluator = std::make_shared<evaluation::Evaluator>(
          std::make_shared<gpu::DeviceBackEnd>(resident_, placement), *onCpu_);
    }
    return evaluator;
  }

 private:
  Evaluator onCpu_;
  Evaluator onDevice_;
  Evaluator onBoth_;
  std::function<std::shared_ptr<gpu::Resident>(device::Device&)> moveIn_;
  std::shared_ptr<gpu::Resident> resident_;
};

}  // namespace yomi
