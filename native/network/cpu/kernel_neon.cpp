#ifdef __aarch64__

#include <arm_neon.h>

#include "network/cpu/kernel.hpp"
#include "network/cpu/make_kernel.hpp"

namespace yomi::katago {
namespace {

struct Neon {
  using Vector = float __attribute__((vector_size(16)));
  using Bits = std::uint32_t __attribute__((vector_size(16)));
  static constexpr int kSums = 5;
  static constexpr int kStripsAtOnce = 1;

  YOMI_INLINE static Vector broadcast(float value) { return vdupq_n_f32(value); }
  YOMI_INLINE static Vector multiplyAdd(Vector a, Vector b, Vector c) { return vfmaq_f32(c, a, b); }
};

}  // namespace

Kernel neonKernel() { return makeKernel<Neon>("neon"); }

}  // namespace yomi::katago

#endif
