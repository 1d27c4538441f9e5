// The formulas whose every rounding counts, for any processor. An `Isa` has a `Vector` of floats,
// its `Bits`, `broadcast` and a fused `multiplyAdd`.
#pragma once

#include "network/katago/model.hpp"
#include "playout/inlining.hpp"

namespace yomi::katago {

template <class Isa>
struct Arithmetic {
  using Vector = typename Isa::Vector;

  // Added to the attention scores of the points that only fill the last strip.
  static constexpr float kScoreOfPadding = -1e30F;

  YOMI_INLINE static Vector all(float value) { return Isa::broadcast(value); }
  YOMI_INLINE static Vector fma(Vector a, Vector b, Vector c) { return Isa::multiplyAdd(a, b, c); }
  YOMI_INLINE static Vector addTimes(Vector sum, float factor, Vector term) {
    return fma(all(factor), term, sum);
  }
  YOMI_INLINE static Vector max(Vector a, Vector b) { return a > b ? a : b; }
  YOMI_INLINE static Vector min(Vector a, Vector b) { return a < b ? a : b; }

  // 2^x to within 3 parts in a million, for x up to 100. It stops at 2^-60, well short of
  // subnormal numbers.
  YOMI_INLINE static Vector exp2(Vector x) {
    using Bits = typename Isa::Bits;
    constexpr float kLn2 = 0.693147181F;
    constexpr float kNoFraction = 0x1.8p23F;
    const Vector bounded = max(x, all(-60));
    const Vector whole = bounded + kNoFraction;
    const Vector rest = bounded - (whole - kNoFraction);
    Vector series = all(kLn2 * kLn2 * kLn2 * kLn2 * kLn2 / 120);
    series = fma(series, rest, all(kLn2 * kLn2 * kLn2 * kLn2 / 24));
    series = fma(series, rest, all(kLn2 * kLn2 * kLn2 / 6));
    series = fma(series, rest, all(kLn2 * kLn2 / 2));
    series = fma(series, rest, all(kLn2));
    series = fma(series, rest, all(1));
    return __builtin_bit_cast(
        Vector, __builtin_bit_cast(Bits, series) + (__builtin_bit_cast(Bits, whole) << 23));
  }

  template <Activation Kind>
  YOMI_INLINE static Vector activated(Vector x) {
    constexpr float kLog2E = 1.44269504F;
    if constexpr (Kind == Activation::Relu) {
      return max(x, all(0));
    } else if constexpr (Kind == Activation::Silu) {
      return x / (exp2(min(x * -kLog2E, all(40))) + 1);
    } else if constexpr (Kind == Activation::Mish) {
      // x tanh(log(1 + e^x)), as one fraction.
      const Vector power = exp2(min(max(x * kLog2E, all(-40)), all(20)));
      const Vector grown = power * (power + 2);
      return x * grown / (grown + 2);
    } else {
      return x;
    }
  }

  YOMI_INLINE static void rotate(Vector& first, Vector& second, Vector cosine, Vector sine) {
    const Vector turned = first * cosine - second * sine;
    second = first * sine + second * cosine;
    first = turned;
  }

  YOMI_INLINE static float total(const Pack& lanes) {
    Pack pack = lanes;
    fold</*Largest=*/false>(pack);
    return pack.lanes[0];
  }

  YOMI_INLINE static float largest(const Pack& lanes) {
    Pack pack = lanes;
    fold</*Largest=*/true>(pack);
    return pack.lanes[0];
  }

 private:
  // Lays the second half of the lanes on the first, until one is left.
  template <bool Largest, int Half = kLanes / 2>
  YOMI_INLINE static void fold(Pack& pack) {
    YOMI_UNROLL for (int i = 0; i < Half; ++i) {
      const float low = pack.lanes[i];
      const float high = pack.lanes[Half + i];
      pack.lanes[i] = Largest ? (low < high ? high : low) : low + high;
    }
    if constexpr (Half > 1) fold<Largest, Half / 2>(pack);
  }
};

}  // namespace yomi::katago
