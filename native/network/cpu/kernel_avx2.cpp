#ifdef __x86_64__

#include <immintrin.h>

#include "network/cpu/kernel.hpp"
#include "playout/lanes/target.hpp"

YOMI_BEGIN_TARGET("avx2,fma")
#include "network/cpu/make_kernel.hpp"

namespace yomi::katago {
namespace {

struct Avx2 {
  using Vector = float __attribute__((vector_size(32)));
  using Bits = std::uint32_t __attribute__((vector_size(32)));
  static constexpr int kSums = 6;
  static constexpr int kStripsAtOnce = 1;

  YOMI_INLINE static Vector broadcast(float value) { return _mm256_set1_ps(value); }
  YOMI_INLINE static Vector multiplyAdd(Vector a, Vector b, Vector c) {
    return _mm256_fmadd_ps(a, b, c);
  }
};

}  // namespace

Kernel avx2Kernel() { return makeKernel<Avx2>("avx2"); }

}  // namespace yomi::katago
YOMI_END_TARGET

#endif
