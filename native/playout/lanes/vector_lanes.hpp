// Lanes on a CPU: a game in each word of a vector.
#pragma once

#include "playout/lanes/target.hpp"

namespace yomi::lanes {

// A vector of a layout's words, on the instruction set `Isa`. Narrow words give twice the lanes.
template <class Isa, class LayoutType>
struct VectorLanes : LayoutType {
  using Word = std::conditional_t<LayoutType::kWordBits == 16, std::uint16_t, std::uint32_t>;
  static constexpr int kCount = Isa::kBytes / sizeof(Word);

  // NOLINTBEGIN(modernize-use-using): GCC drops attributes from a dependent alias.
  typedef Word Vec __attribute__((vector_size(Isa::kBytes)));
  typedef std::make_signed_t<Word> Signed __attribute__((vector_size(Isa::kBytes)));
  typedef std::uint32_t Wide __attribute__((vector_size(kCount * sizeof(std::uint32_t))));
  // NOLINTEND(modernize-use-using)

  // A mask has all bits set in the lanes where its condition holds, and none elsewhere.
  YOMI_INLINE static Vec isZero(Vec value) { return (Vec)(value == 0); }
  YOMI_INLINE static Vec isNonZero(Vec value) { return (Vec)(value != 0); }
  YOMI_INLINE static Vec isLess(Vec left, Vec right) { return (Vec)((Signed)left < (Signed)right); }

  YOMI_INLINE static Vec all(int value) { return Vec{} + static_cast<Word>(value); }
  YOMI_INLINE static bool any(Vec value) { return Isa::any((typename Isa::Native)value); }
  YOMI_INLINE static Vec popcount(Vec bits) {
    return (Vec)Isa::template popcount<Word>((typename Isa::Native)bits);
  }

  // A Wide may be larger than a register, so it is never passed by value.
  YOMI_INLINE static Vec narrow(const Wide& wide) { return __builtin_convertvector(wide, Vec); }
  YOMI_INLINE static void widen(Vec value, Wide& wide) {
    wide = __builtin_convertvector(value, Wide);
  }

  template <class Vector>
  YOMI_INLINE static void set(Vector& vector, int lane, std::uint32_t value) {
    vector[lane] = value;
  }
  YOMI_INLINE static Word get(const Vec& vector, int lane) { return vector[lane]; }
};

}  // namespace yomi::lanes
