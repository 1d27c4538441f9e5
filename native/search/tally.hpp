// Sums over visits, from the first player's side. They are in fixed point, as integers add up to
// the same in any order.
#pragma once

#include <cmath>
#include <cstdint>

namespace yomi::search {

struct Tally {
  // A whole win, or a whole point.
  static constexpr std::int64_t kUnit = 1 << 16;
  // Leaves `visits` room for the batches in flight, and `score` for 70,000 points a visit.
  static constexpr std::uint32_t kMaxVisits = 2'000'000'000;

  std::uint32_t visits = 0;
  std::int64_t value = 0;  // the chance to win
  std::int64_t score = 0;  // the lead before komi, which keeps it within the board's size

  static Tally ofMeans(std::uint32_t visits, double value, double score) {
    const double units = static_cast<double>(visits) * kUnit;
    return {visits, std::llround(value * units), std::llround(score * units)};
  }

  double meanValue() const { return static_cast<double>(value) / kUnit / visits; }
  double meanScore() const { return static_cast<double>(score) / kUnit / visits; }

  // Wins less losses.
  float netWins() const { return static_cast<float>(2 * value - visits * kUnit) / kUnit; }
  float points() const { return static_cast<float>(score) / kUnit; }

  constexpr Tally& operator+=(const Tally& other) {
    visits += other.visits;
    value += other.value;
    score += other.score;
    return *this;
  }
  constexpr bool operator==(const Tally&) const = default;
};

}  // namespace yomi::search
