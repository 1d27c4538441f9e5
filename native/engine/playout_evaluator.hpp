// Judges leaves by playing them out in the lane kernel, and notes who ends up with each point.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/go_game.hpp"
#include "parallel/threads.hpp"
#include "playout/kernel.hpp"

namespace yomi {

class PlayoutEvaluator final : public search::Evaluator<GoGame> {
 public:
  PlayoutEvaluator(Policy policy, double komi, std::uint64_t seed)
      : policy_(policy), komi_(komi), seed_(seed) {}

  void evaluate(std::span<const Board* const> leaves, std::uint64_t firstIndex,
                std::span<search::Evaluation<GoGame>> evaluations) override;

  // The moves of the playout that evaluate() plays at this place in the stream.
  std::vector<Move> movesOf(const Board& leaf, std::uint64_t index) const;

  // Per point in row-major order, from 1 (always Black's) to -1. Empty before the first playout.
  // Neither of these may be called during a search.
  std::vector<float> ownership(BoardSize size) const;
  void forgetOwnership() { ownership_ = {}; }

 private:
  struct OwnershipSums {
    std::array<std::int32_t, Point::kIndexCount> blackLessWhite{};
    std::int32_t playouts = 0;
  };

  void addOwnership(std::span<const PlayoutDetail> details, BoardSize size);

  Policy policy_;
  double komi_;
  std::uint64_t seed_;
  const Kernel& kernel_ = supportedKernels().front();
  alignas(kCacheLine) SpinLock lock_;
  OwnershipSums ownership_;  // guarded by `lock_`
};

}  // namespace yomi
