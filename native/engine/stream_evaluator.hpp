// Judges each leaf by a block of playouts on a device's stream.
#pragma once

#include "device/accelerator.hpp"
#include "device/cpu_player.hpp"
#include "engine/playout_evaluator.hpp"

namespace yomi {

class StreamEvaluator final : public search::rave::BlockEvaluator<GoGame> {
 public:
  // On the calling thread.
  explicit StreamEvaluator(const Terms& terms) : terms_(terms) {}
  StreamEvaluator(const Terms& terms, device::Accelerator& accelerator, int stream,
                  device::Speed& speed)
      : terms_(terms), accelerator_(&accelerator), stream_(stream), speed_(&speed) {}

  search::rave::Launch nextLaunch() const override;
  bool evaluate(std::span<const Board* const> leaves, int gamesPerLeaf, std::uint64_t firstIndex,
                std::span<search::rave::Evaluation<GoGame>> evaluations) override;

 private:
  void unpack(const device::LeafSums& sums, BoardSize size,
              std::span<search::rave::Evaluation<GoGame>> evaluations);

  Terms terms_;
  device::Accelerator* accelerator_ = nullptr;
  int stream_ = 0;
  device::Speed* speed_ = nullptr;
  std::vector<Board> boards_;
  std::vector<search::rave::FirstPlays<Move>> firstPlays_;
};

}  // namespace yomi
