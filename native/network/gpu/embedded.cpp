#include "network/gpu/embedded.hpp"

#include <cstring>

#include "device/launch.hpp"
#include "network/gpu/batcher.hpp"

namespace yomi::gpu {
namespace {

using device::RunTower;
using device::TowerWeights;

void flatten(const network::Convolution& layer, TowerWeights::Convolution& flat) {
  std::memcpy(flat.groups.data(), layer.byGroup.data(), layer.byGroup.size());
  flat.wordsPerPoint = layer.inputs / network::Convolution::kGroup;
  flat.scales = layer.scales;
  flat.biases = layer.biases;
}

void flatten(const network::Weights& weights, TowerWeights& flat) {
  flatten(weights.stem, flat.stem);
  for (int i = 0; i < network::kBlocks; ++i) {
    flatten(weights.blocks[i].first, flat.blocks[i].first);
    flat.blocks[i].overview = weights.blocks[i].overview;
    flatten(weights.blocks[i].second, flat.blocks[i].second);
  }
  flat.pointHead = weights.pointHead;
  flat.boardHead = weights.boardHead;
}

class EmbeddedNetwork {
 public:
  using Cpu = network::EmbeddedBackEnd;
  using Inputs = network::Features;
  using Outputs = network::Outputs;

  struct Scratch {
    explicit Scratch(device::Stream& /*stream*/) {}

    device::Buffer<RunTower::Scratch> layers;
  };

  EmbeddedNetwork(const Cpu& cpu, int processors) : cpu_(cpu), processors_(processors) {}

  int batchSize(BoardSize /*size*/) const { return 2 * processors_; }

  void launch(const Batch<Inputs, Outputs>& batch, device::Stream& stream, Scratch& scratch) {
    stream.launch({RunTower{weights(stream), batch.size, batch.boards, batch.inputs,
                            scratch.layers.reserve(batch.boards, stream), batch.outputs}});
  }

 private:
  const TowerWeights* weights(device::Stream& stream) {
    const std::scoped_lock lock(mutex_);
    if (!weights_) {
      std::vector<TowerWeights> flat(1);
      flatten(cpu_.weights(), flat.front());
      device::Buffer<TowerWeights> buffer;
      buffer.upload(flat, stream);
      stream.finish();
      weights_ = std::move(buffer);
    }
    return weights_->data();
  }

  const Cpu& cpu_;
  int processors_;
  std::mutex mutex_;
  std::optional<device::Buffer<TowerWeights>> weights_;  // guarded by `mutex_`
};

}  // namespace

std::shared_ptr<Resident> residentOf(std::shared_ptr<network::EmbeddedBackEnd> cpu,
                                     device::Device& device) {
  return std::make_shared<Batcher<EmbeddedNetwork>>(std::move(cpu), device);
}

}  // namespace yomi::gpu
