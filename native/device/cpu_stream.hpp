// The device's work on the calling thread, a vector's lanes standing for a block's threads. It is
// what a GPU is checked against, and what block-parallel search uses without one.
#pragma once

#include "device/device.hpp"

namespace yomi::device {

class CpuStream final : public Stream {
 public:
  // Fills the widest kernel.
  static constexpr int kGamesPerLeaf = 32;

  void playTrials(const Draws& draws, const Board& start, std::span<std::int16_t> scores) override;
  LeafSums playLeaves(const Draws& draws, const Leaves& leaves) override;
};

}  // namespace yomi::device
