// The layers on the calling thread.
#pragma once

#include "network/cpu/kernel.hpp"

namespace yomi::katago {

class CpuWorkspace final : public Workspace {
  Pack* reserve(std::size_t level, std::size_t packs) override {
    if (level == levels_.size()) levels_.emplace_back();
    if (levels_[level].size() < packs) levels_[level].resize(packs);
    return levels_[level].data();
  }

  std::vector<std::vector<Pack>> levels_;
};

class CpuLayers final : public Layers {
 public:
  CpuLayers(const Kernel& kernel, CpuWorkspace& workspace, BoardSize size,
            std::span<const Inputs> inputs, std::span<Outputs> outputs)
      : kernel_(kernel),
        workspace_(workspace),
        size_(size),
        inputs_(inputs),
        outputs_(outputs),
        tiling_(Tiles(size, boards())) {}

  Batch batch() const override;
  Workspace& workspace() override { return workspace_; }
  void readGlobals(Out perBoard) override;
  void embed(const Convolution& layer, In perBoard, Out perPoint) override;
  void deliver(const Heads& heads) override;
  void convolve(const Convolution& layer, In inputs, Out outputs, Write write) override;
  void normalise(const Norm& norm, In inputs, Out outputs) override;
  void pool(In perPoint, Statistics statistics, Out perBoard) override;
  void addToPoints(In perBoard, Out perPoint) override;
  void attend(const Attention& block, Out projected, Out mixed) override;
  void gate(In values, Out gates) override { kernel_.gate(values, gates); }

 private:
  int boards() const { return static_cast<int>(inputs_.size()); }
  std::span<const float> factorsFor(const Norm& norm, In inputs);

  template <class Item>
  Table<Item> pointsOf(int board, Table<Item> table) const {
    return table.someRows(board * size_.points(), size_.points());
  }

  const Kernel& kernel_;
  Workspace& workspace_;
  BoardSize size_;
  std::span<const Inputs> inputs_;
  std::span<Outputs> outputs_;
  Tiling tiling_;
  std::vector<float> factors_;
};

}  // namespace yomi::katago
