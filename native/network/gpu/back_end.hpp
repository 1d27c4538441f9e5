// A network on a device that jobs can rely on. It is checked against the CPU on each board size,
// and the CPU answers whatever the device fails to.
#pragma once

#include <map>

#include "network/gpu/race.hpp"
#include "network/gpu/resident.hpp"

namespace yomi::gpu {

class DeviceBackEnd final : public evaluation::BackEnd {
 public:
  // The placement has an accelerator, on whose device `resident` lies.
  DeviceBackEnd(std::shared_ptr<Resident> resident, device::Placement placement)
      : resident_(std::move(resident)),
        cpu_(resident_->onCpu()),
        accelerator_(*placement.accelerator),
        isHybrid_(placement.isHybrid) {}

  int queriesAtOnce(BoardSize size) const override { return cpu_.queriesAtOnce(size); }
  int queriesToFillDevice(BoardSize size) const override;
  std::uint64_t answersFromDevice() const override { return answersFromDevice_; }
  bool isRough() const override { return cpu_.isRough(); }
  std::uint64_t keyOf(const Position& position) const override { return cpu_.keyOf(position); }
  void evaluate(std::span<const evaluation::Query> batch) override;

 private:
  void evaluateAlike(std::span<const evaluation::Query> batch);
  void evaluateOnCpu(std::span<const evaluation::Query> batch, Race& race);
  Race& prepare(BoardSize size);

  std::shared_ptr<Resident> resident_;
  BackEnd& cpu_;
  device::Accelerator& accelerator_;
  bool isHybrid_;
  std::atomic<std::uint64_t> answersFromDevice_{0};
  std::mutex mutex_;
  std::map<std::pair<int, int>, std::unique_ptr<Race>> checkedSizes_;  // guarded by `mutex_`
};

}  // namespace yomi::gpu
