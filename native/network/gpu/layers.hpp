// The layers as kernels on a stream. They are launched, and not waited for.
#pragma once

#include "network/gpu/batcher.hpp"
#include "network/gpu/weights.hpp"
#include "network/katago/layers.hpp"

namespace yomi::device {
struct Product;
}

namespace yomi::gpu {

// A stream keeps its order, so a table may be taken again while kernels that use it still wait.
class DeviceWorkspace final : public katago::Workspace {
 public:
  explicit DeviceWorkspace(device::Stream& stream) : stream_(stream) {}

  device::Stream& stream() const { return stream_; }

 private:
  katago::Pack* reserve(std::size_t level, std::size_t packs) override {
    if (level == levels_.size()) levels_.emplace_back();
    return levels_[level].reserve(packs, stream_);
  }

  device::Stream& stream_;
  std::vector<device::Buffer<katago::Pack>> levels_;
};

class DeviceLayers final : public katago::Layers {
  using In = katago::In;
  using Out = katago::Out;

 public:
  using Work = gpu::Batch<katago::Inputs, katago::Outputs>;

  DeviceLayers(DeviceWeights& weights, DeviceWorkspace& workspace, int processors, const Work& work)
      : weights_(weights),
        workspace_(workspace),
        stream_(workspace.stream()),
        processors_(processors),
        work_(work) {}

  Batch batch() const override;
  katago::Workspace& workspace() override { return workspace_; }
  void readGlobals(Out perBoard) override;
  void embed(const katago::Convolution& layer, In perBoard, Out perPoint) override;
  void deliver(const katago::Heads& heads) override;
  void convolve(const katago::Convolution& layer, In inputs, Out outputs,
                katago::Write write) override;
  void normalise(const katago::Norm& norm, In inputs, Out outputs) override;
  void pool(In perPoint, katago::Statistics statistics, Out perBoard) override;
  void addToPoints(In perBoard, Out perPoint) override;
  void attend(const katago::Attention& block, Out projected, Out mixed) override;
  void gate(In values, Out gates) override;

 private:
  void multiply(const device::Product& product);

  DeviceWeights& weights_;
  DeviceWorkspace& workspace_;
  device::Stream& stream_;
  int processors_;
  Work work_;
};

}  // namespace yomi::gpu
