// Functions that the maths library has too, but with results that differ between machines. These
// use only operations whose results IEEE 754 fixes. They are good to about nine digits.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace yomi::numeric {

// For magnitudes below 2^51.
constexpr double nearestWhole(double x) {
  constexpr double kNoFraction = 0x1.8p52;
  return (x + kNoFraction) - kNoFraction;
}

constexpr double exp(double x) {
  const double bounded = std::clamp(x, -700.0, 700.0);
  const double twos = nearestWhole(bounded * std::numbers::log2e);
  const double rest = bounded - twos * std::numbers::ln2;
  double series = 1;
  for (int term = 8; term > 0; --term) series = 1 + series * (rest * (1.0 / term));
  const std::uint64_t exponent = std::bit_cast<std::uint64_t>(twos + 0x1p52 + 1023) << 52;
  return series * std::bit_cast<double>(exponent);
}

// `x` is positive and normal.
constexpr double log(double x) {
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t twos = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> 52;
  const auto nearOne = std::bit_cast<double>(bits - (twos << 52));
  const double ratio = (nearOne - 1) / (nearOne + 1);
  double series = 0;
  for (int term = 11; term > 0; term -= 2) series = series * (ratio * ratio) + 1.0 / term;
  return static_cast<double>(twos) * std::numbers::ln2 + 2 * ratio * series;
}

constexpr double pow(double base, double exponent) { return exp(exponent * log(base)); }
constexpr double tanh(double x) { return 1 - 2 / (exp(2 * x) + 1); }
constexpr double softplus(double x) { return x > 30 ? x : log(1 + exp(x)); }

constexpr double cos(double angle) {
  constexpr double kTurn = 2 * std::numbers::pi;
  const double rest = angle - kTurn * nearestWhole(angle / kTurn);
  double series = 1;
  for (int term = 20; term > 0; term -= 2) {
    series = 1 - series * (rest * rest * (1.0 / (term * (term - 1))));
  }
  return series;
}

constexpr double sin(double angle) { return cos(angle - std::numbers::pi / 2); }

}  // namespace yomi::numeric
