#ifdef __x86_64__

#include <immintrin.h>

#include "network/cpu/kernel.hpp"
#include "playout/lanes/target.hpp"

YOMI_BEGIN_TARGET("avx512f,avx2,fma")
#include "network/cpu/make_kernel.hpp"

namespace yomi::katago {
namespace {

struct Avx512 {
  using Vector = float __attribute__((vector_size(64)));
  using Bits = std::uint32_t __attribute__((vector_size(64)));
  static constexpr int kSums = 24;
  static constexpr int kStripsAtOnce = 2;

  YOMI_INLINE static Vector broadcast(float value) { return _mm512_set1_ps(value); }
  YOMI_INLINE static Vector multiplyAdd(Vector a, Vector b, Vector c) {
    return _mm512_fmadd_ps(a, b, c);
  }
};

}  // namespace

Kernel avx512Kernel() { return makeKernel<Avx512>("avx512"); }

}  // namespace yomi::katago
YOMI_END_TARGET

#endif
