// Plays games on a stream of a device. Only their sums come back.
#pragma once

#include "device/buffer.hpp"
#include "device/player.hpp"

namespace yomi::device {

class StreamPlayer final : public Player {
 public:
  // With any grid, for benchmarks. Real work passes the device's own.
  StreamPlayer(Device& device, Grid grid) : grid_(grid), stream_(device.openStream()) {}

  std::vector<TrialSums> playTrials(const Draws& draws, const Trials& trials) override;
  LeafSums playLeaves(const Draws& draws, const Leaves& leaves) override;

 private:
  Grid grid_;
  std::unique_ptr<Stream> stream_;
  Buffer<std::int16_t> scores_;
  Buffer<TrialSums> stretches_;
  Buffer<Board> boards_;
  Buffer<GameSums> totals_;
  Buffer<PointSums> points_;
};

}  // namespace yomi::device
