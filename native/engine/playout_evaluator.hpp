// Judges leaves by playing them out on the CPU.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/go_game.hpp"
#include "engine/ownership.hpp"
#include "go/standoff.hpp"
#include "playout/kernel.hpp"

namespace yomi {

// What all of a search's evaluators go by.
struct Terms {
  Policy policy;
  double komi;
  std::uint64_t seed;
  Ownership* ownership = nullptr;  // told of every game, if there is one
  Rules rules{};
  // Those at the root. A playout would wreck them, so what it does there is set aside.
  const std::vector<Standoff>* standoffs = nullptr;
};

class PlayoutEvaluator final : public search::rave::Evaluator<GoGame> {
 public:
  explicit PlayoutEvaluator(const Terms& terms) : terms_(terms) {}

  void evaluate(std::span<const Board* const> leaves, std::uint64_t firstIndex,
                std::span<search::rave::Evaluation<GoGame>> evaluations) override;

  // The moves of the playout that evaluate() plays at this place in the stream.
  std::vector<Move> movesOf(const Board& leaf, std::uint64_t index) const;

 private:
  void addOwnership(std::span<const PlayoutDetail> details, BoardSize size) const;

  Terms terms_;
  const Kernel& kernel_ = supportedKernels().front();
};

}  // namespace yomi
