// The lane of a GPU thread: one game, in plain words. The warp is the vector.
// playout/lanes/vector_lanes.hpp explains the members.
#pragma once

#include "playout/lanes/target.hpp"

namespace yomi::device {

template <class Layout>
struct ThreadLane : Layout {
  using Word = std::uint32_t;
  using Vec = Word;
  using Wide = Word;

  YOMI_INLINE static Vec isZero(Vec value) { return value == 0 ? ~0U : 0; }
  YOMI_INLINE static Vec isNonZero(Vec value) { return value != 0 ? ~0U : 0; }
  YOMI_INLINE static Vec isLess(Vec left, Vec right) {
    return static_cast<std::int32_t>(left) < static_cast<std::int32_t>(right) ? ~0U : 0;
  }

  YOMI_INLINE static Vec all(int value) { return static_cast<Word>(value); }
  YOMI_INLINE static bool any(Vec value) { return value != 0; }
  YOMI_INLINE static Vec popcount(Vec bits) {
#ifdef __CUDA_ARCH__
    return __popc(bits);
#else
    return std::popcount(bits);
#endif
  }

  YOMI_INLINE static Vec narrow(Wide wide) { return wide; }
  YOMI_INLINE static void widen(Vec value, Wide& wide) { wide = value; }
  YOMI_INLINE static void set(Vec& word, int /*lane*/, std::uint32_t value) { word = value; }
  YOMI_INLINE static Word get(Vec word, int /*lane*/) { return word; }
};

}  // namespace yomi::device
