// Plays batches of games to their end. Every kernel gives the same results; only speed differs.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "trial/playout.hpp"

namespace yomi {

struct Kernel {
  std::string_view name;
  PlayBatch play;
};

// The kernels that this processor can run, fastest first. The last is always "portable".
const std::vector<Kernel>& supportedKernels();

// Plays a trial of `seed` for each of `scores`, from `firstIndex` on.
void playTrialsWith(const Kernel& kernel, Policy policy, const Board& start, std::uint64_t seed,
                    std::uint64_t firstIndex, std::span<std::int16_t> scores, Rules rules = {});

}  // namespace yomi
