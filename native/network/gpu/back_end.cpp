#include "network/gpu/back_end.hpp"

#include "network/gpu/probes.hpp"
#include "parallel/cores.hpp"

namespace yomi::gpu {

using evaluation::Query;

int DeviceBackEnd::queriesToFillDevice(BoardSize size) const {
  return accelerator_.failure() ? 0 : device::Accelerator::kStreams * resident_->batchSize(size);
}

void DeviceBackEnd::evaluate(std::span<const Query> batch) {
  while (!batch.empty()) {
    const auto end = std::ranges::find_if(batch, [&](const Query& query) {
      return query.position->board().size() != batch.front().position->board().size();
    });
    evaluateAlike({batch.begin(), end});
    batch = {end, batch.end()};
  }
}

void DeviceBackEnd::evaluateAlike(std::span<const Query> batch) {
  if (accelerator_.failure()) return cpu_.evaluate(batch);
  Race& race = prepare(batch.front().position->board().size());
  const auto onDevice = [&] {
    race.noteDevice(batch.size(), resident_->evaluate(batch));
    answersFromDevice_ += batch.size();
  };
  if ((isHybrid_ && race.cpuWins(batch.size())) || !accelerator_.attempt(onDevice)) {
    evaluateOnCpu(batch, race);
  }
}

void DeviceBackEnd::evaluateOnCpu(std::span<const Query> batch, Race& race) {
  const auto started = std::chrono::steady_clock::now();
  cpu_.evaluate(batch);
  race.noteCpu(batch.size(), std::chrono::steady_clock::now() - started);
}

// The other threads wait for the check. If the CPU's part throws, that is no fault of the device.
Race& DeviceBackEnd::prepare(BoardSize size) {
  std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) {
    const Cores::Absence absence;  // The check needs a core to come back to.
    lock.lock();
  }
  std::unique_ptr<Race>& checked = checkedSizes_[{size.width, size.height}];
  if (checked) return *checked;
  auto race = std::make_unique<Race>();
  const Probes probes(size);
  std::array<evaluation::Evaluation, Probes::kCount> expected;
  evaluateOnCpu(probes.queriesFor(expected), *race);
  accelerator_.attempt([&] { probes.check(*resident_, expected); });
  return *(checked = std::move(race));
}

}  // namespace yomi::gpu
