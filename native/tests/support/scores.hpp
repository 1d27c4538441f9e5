#pragma once

#include <numeric>

#include "engine/trial_range.hpp"

namespace yomi::test {

// Each trial's own, from a range that is cut after every one.
inline std::vector<std::int64_t> scoresOf(
    TrialRequest request, int threads = 1,
    std::chrono::microseconds slice = std::chrono::minutes(1)) {
  request.cuts.resize(request.count - 1);
  std::iota(request.cuts.begin(), request.cuts.end(), 1);
  TrialRange range(request);
  while (!range.advance({threads, Slice::Clock::now() + slice})) {
  }
  std::vector<std::int64_t> scores;
  for (const device::TrialSums& trial : range.stretches()) scores.push_back(trial.total.score);
  return scores;
}

}  // namespace yomi::test
