// An instruction set's vectors, as parts of a Pack.
#pragma once

#include "network/cpu/kernel.hpp"
#include "network/katago/arithmetic.hpp"
#include "playout/lanes/target.hpp"

namespace yomi::katago {

template <class Isa>
struct Vectors : Arithmetic<Isa> {
  using Vector = typename Isa::Vector;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the plain kernel's vector is one float.
  static constexpr int kWidth = sizeof(Vector) / sizeof(float);
  static constexpr int kParts = kLanes / kWidth;

  YOMI_INLINE static Vector load(const Pack& pack, int part) {
    return reinterpret_cast<const Vector*>(pack.lanes.data())[part];
  }
  YOMI_INLINE static void store(Pack& pack, int part, Vector value) {
    reinterpret_cast<Vector*>(pack.lanes.data())[part] = value;
  }
};

}  // namespace yomi::katago
