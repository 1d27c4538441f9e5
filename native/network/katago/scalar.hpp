// Arithmetic on one float at a time: a GPU thread's, and the CPU's where it has nothing better.
#pragma once

#include <cmath>
#include <cstdint>

#include "playout/inlining.hpp"

namespace yomi::katago {

struct Scalar {
  using Vector = float;
  using Bits = std::uint32_t;

  YOMI_INLINE static float broadcast(float value) { return value; }
  YOMI_INLINE static float multiplyAdd(float a, float b, float c) { return std::fma(a, b, c); }
};

// What brings the root mean square of `count` values to 1.
YOMI_INLINE float rmsFactor(float squares, int count, float epsilon) {
  return 1 / std::sqrt(squares / static_cast<float>(count) + epsilon);
}

}  // namespace yomi::katago
