// All that a rollout keeps of a stretch of its trials: src-core/trial/tally.ts.
#pragma once

#include <array>
#include <cstdint>

#include "trial/policy.hpp"

namespace yomi::device {

// A score is Black's points less White's, before komi.
struct ScoreSums {
  std::int64_t trials = 0;
  std::int64_t blackWins = 0;
  std::int64_t draws = 0;
  std::int64_t score = 0;
  std::int64_t scoreSquares = 0;

  // Returns the trial's half wins for Black.
  constexpr int add(int result, double komi) {
    const int halfWins = halfWinsOf(result, komi);
    ++trials;
    blackWins += halfWins / 2;
    draws += halfWins % 2;
    score += result;
    scoreSquares += result * result;
    return halfWins;
  }

  bool operator==(const ScoreSums&) const = default;
};

struct TrialSums {
  static constexpr int kGroups = 128;

  ScoreSums total;
  // Black's half wins, by a trial's place in the stretch modulo kGroups.
  std::array<std::int64_t, kGroups> groups{};

  // Of the trial that comes next.
  void add(int result, double komi) {
    std::int64_t& group = groups[total.trials % kGroups];
    group += total.add(result, komi);
  }

  // Of a part of the stretch that begins at `place`. Parts may come in any order.
  void add(const TrialSums& part, std::size_t place) {
    const ScoreSums& more = part.total;
    total = {total.trials + more.trials, total.blackWins + more.blackWins, total.draws + more.draws,
             total.score + more.score, total.scoreSquares + more.scoreSquares};
    for (int i = 0; i < kGroups; ++i) groups[(place + i) % kGroups] += part.groups[i];
  }

  bool operator==(const TrialSums&) const = default;
};

}  // namespace yomi::device
