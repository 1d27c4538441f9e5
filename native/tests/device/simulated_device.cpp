#include "tests/device/simulated_device.hpp"

#include <cstdlib>
#include <optional>
#include <stdexcept>

#include "cuda/cuda_device.hpp"
#include "device/launch.hpp"
#include "tests/device/thread_block.hpp"

namespace yomi::test {
namespace {

constexpr std::align_val_t kAlignment{256};

// Those of every card that Yomi runs on.
template <class Kernel>
void checkLimits(const Kernel& kernel) {
  static_assert(sizeof(Kernel) <= 4096 && std::is_trivially_copyable_v<Kernel>);
  static_assert(sizeof(typename Kernel::Shared) <= std::size_t{48} * 1024);
  const auto [blocks, threads] = kernel.shape();
  if (std::min({blocks.x, blocks.y, blocks.z, threads}) < 1 ||
      std::max(blocks.y, blocks.z) > 65535 || threads > Kernel::kBounds.mostThreads) {
    throw std::runtime_error("a launch of a shape that a GPU refuses");
  }
}

}  // namespace

// It does its work as late as it may, so that whatever is freed or changed too soon shows.
class SimulatedDevice::Stream final : public device::Stream {
 public:
  explicit Stream(SimulatedDevice& device) : device_(device) {}

  device::Memory allocate(std::size_t bytes) override {
    if ((device_.bytesAllocated_ += bytes) > device_.faults_.memoryBytes) {
      throw std::runtime_error("out of simulated memory");
    }
    return {std::memset(operator new(bytes, kAlignment), kRubbish, bytes),
            [](void* memory) { operator delete(memory, kAlignment); }};
  }

  void upload(std::span<const std::byte> from, void* to) override {
    device_.bytesUp_ += from.size();
    queued_.emplace_back([=] { std::memcpy(to, from.data(), from.size()); });
  }

  void launch(const device::Launch& launch) override {
    queued_.emplace_back([this, launch] {
      std::visit([this](const auto& kernel) { this->run(kernel); }, launch.kernel);
    });
  }

  void finish() override {
    for (const auto& work : std::exchange(queued_, {})) work();
  }

  void download(const void* from, std::span<std::byte> to) override {
    if (!queued_.empty()) endRound();
    device_.bytesDown_ += to.size();
    std::memcpy(to.data(), from, to.size());
    if (!device_.faults_.flipsBits) return;
    for (std::size_t i = 0; i < to.size(); i += sizeof(float)) to[i] ^= std::byte{1};
  }

 private:
  void endRound() {
    finish();
    std::this_thread::sleep_for(device_.faults_.delayPerRound);
    if (device_.rounds_++ >= device_.faults_.roundsBeforeError) {
      throw std::runtime_error("a simulated fault");
    }
  }

  template <class Kernel>
  void run(const Kernel& kernel) {
    checkLimits(kernel);
    if constexpr (std::is_same_v<typename Kernel::Shared, device::NothingShared>) {
      ThreadBlock::runInTurn(kernel);
    } else {
      const int threads = kernel.shape().threads;
      if (!block_ || block_->size() != threads) block_.emplace(threads);
      block_->run(kernel);
    }
  }

  SimulatedDevice& device_;
  std::vector<std::function<void()>> queued_;
  std::optional<ThreadBlock> block_;
};

std::unique_ptr<device::Stream> SimulatedDevice::openStream() {
  return std::make_unique<Stream>(*this);
}

}  // namespace yomi::test

// Linked as a library, this stands in for the CUDA one in the tests of the addon and the command.
yomi::device::Device* yomiOpenCudaDevice() {
  yomi::test::Faults faults;
  if (const char* rounds = std::getenv("YOMI_SIMULATED_ROUNDS")) {
    faults.roundsBeforeError = std::stoi(rounds);
  }
  return new yomi::test::SimulatedDevice({2, 2, 16}, faults);
}
