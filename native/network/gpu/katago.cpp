#include "network/gpu/katago.hpp"

#include "network/gpu/layers.hpp"
#include "network/katago/forward.hpp"

namespace yomi::gpu {
namespace {

class KataGoNetwork {
 public:
  using Cpu = katago::CpuBackEnd;
  using Inputs = katago::Inputs;
  using Outputs = katago::Outputs;
  using Scratch = DeviceWorkspace;

  KataGoNetwork(const Cpu& cpu, int processors) : model_(cpu.model()), processors_(processors) {}

  // Enough points to give each processor a few tiles, unless Stop would wait too long for them.
  int batchSize(BoardSize size) const {
    constexpr std::int64_t kPointsPerProcessor = 256;
    constexpr std::int64_t kWorkPerProcessor = 2'000'000'000;  // in weights times points
    const int mostBoards = std::min(4 * processors_, 256);
    const std::int64_t points =
        processors_ * std::min(kPointsPerProcessor, kWorkPerProcessor / model_.parameters);
    return static_cast<int>(std::clamp<std::int64_t>(points / size.points(), 2, mostBoards));
  }

  void launch(const Batch<Inputs, Outputs>& batch, device::Stream& /*stream*/, Scratch& scratch) {
    DeviceLayers layers(weights_, scratch, processors_, batch);
    katago::forward(model_, layers);
  }

 private:
  const katago::Model& model_;
  int processors_;
  DeviceWeights weights_;
};

}  // namespace

std::shared_ptr<Resident> residentOf(std::shared_ptr<katago::CpuBackEnd> cpu,
                                     device::Device& device) {
  return std::make_shared<Batcher<KataGoNetwork>>(std::move(cpu), device);
}

}  // namespace yomi::gpu
