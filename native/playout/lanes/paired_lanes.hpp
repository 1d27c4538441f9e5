// Two vectors of lanes that pass for one. A move is one long chain of operations, each waiting for
// the last, and a second chain fills the waits. It pays only while most of both fit the registers.
#pragma once

#include "playout/lanes/target.hpp"

namespace yomi::lanes {

// `L` is a VectorLanes of 32-bit words.
template <class L>
struct Pair {
  typename L::Vec low;
  typename L::Vec high;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator.
#define YOMI_ON_BOTH(op)                                                                         \
  YOMI_INLINE Pair operator op(const Pair& other) const {                                        \
    return {low op other.low, high op other.high};                                               \
  }                                                                                              \
  YOMI_INLINE Pair operator op(std::uint32_t word) const { return {low op word, high op word}; } \
  template <class Other>                                                                         \
  YOMI_INLINE Pair& operator op##=(const Other& other) {                                         \
    return *this = *this op other;                                                               \
  }
  // NOLINTEND(bugprone-macro-parentheses)
  YOMI_ON_BOTH(+)
  YOMI_ON_BOTH(-)
  YOMI_ON_BOTH(*)
  YOMI_ON_BOTH(&)
  YOMI_ON_BOTH(|)
  YOMI_ON_BOTH(^)
  YOMI_ON_BOTH(<<)
  YOMI_ON_BOTH(>>)
#undef YOMI_ON_BOTH

  YOMI_INLINE Pair operator~() const { return {~low, ~high}; }
  YOMI_INLINE Pair operator-() const { return {-low, -high}; }
  YOMI_INLINE std::uint32_t operator[](int lane) const {
    return lane < L::kCount ? low[lane] : high[lane - L::kCount];
  }
};

// The random stream is compiled outside the target region, so it can't call those operators.
using yomi::drawFrom;
using yomi::pickBelow;

template <class L>
YOMI_INLINE void drawFrom(Pair<L>& counter, const Pair<L>& salt) {
  drawFrom(counter.low, salt.low);
  drawFrom(counter.high, salt.high);
}

template <class L>
YOMI_INLINE void pickBelow(Pair<L>& count, const Pair<L>& draw) {
  pickBelow(count.low, draw.low);
  pickBelow(count.high, draw.high);
}

// vector_lanes.hpp explains the members.
template <class L>
struct PairedLanes : L {
  using Vec = Pair<L>;
  using Wide = Vec;
  static constexpr int kCount = 2 * L::kCount;

  YOMI_INLINE static Vec isZero(Vec value) { return {L::isZero(value.low), L::isZero(value.high)}; }
  YOMI_INLINE static Vec isNonZero(Vec value) { return ~isZero(value); }
  YOMI_INLINE static Vec isLess(Vec left, Vec right) {
    return {L::isLess(left.low, right.low), L::isLess(left.high, right.high)};
  }

  YOMI_INLINE static Vec all(int value) { return {L::all(value), L::all(value)}; }
  YOMI_INLINE static bool any(Vec value) { return L::any(value.low | value.high); }

  YOMI_INLINE static Vec narrow(const Wide& wide) { return wide; }
  YOMI_INLINE static void widen(Vec value, Wide& wide) { wide = value; }

  YOMI_INLINE static void set(Vec& pair, int lane, std::uint32_t value) {
    L::set(lane < L::kCount ? pair.low : pair.high, lane % L::kCount, value);
  }
  YOMI_INLINE static std::uint32_t get(const Vec& pair, int lane) { return pair[lane]; }
};

}  // namespace yomi::lanes
