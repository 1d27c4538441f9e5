// The device's work on the calling thread, a vector's lanes standing for a block's threads. It is
// what a GPU is checked against, and what block-parallel search uses without one.
#pragma once

#include "device/player.hpp"
#include "playout/kernel.hpp"

namespace yomi::device {

class CpuPlayer final : public Player {
 public:
  // Fills the widest kernel.
  static constexpr int kGamesPerLeaf = 32;

  explicit CpuPlayer(const Kernel& kernel = supportedKernels().front()) : kernel_(kernel) {}

  std::vector<TrialSums> playTrials(const Draws& draws, const Trials& trials) override;
  LeafSums playLeaves(const Draws& draws, const Leaves& leaves) override;

 private:
  const Kernel& kernel_;
};

}  // namespace yomi::device
