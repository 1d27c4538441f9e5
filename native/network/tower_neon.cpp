#ifdef __aarch64__

#include <arm_neon.h>

#include "network/tower_groups.hpp"

namespace yomi::network {
namespace {

// The inputs are below 128, so they may be taken as signed.
template <bool HasDotProduct>
struct Neon {
  using Native = int32x4_t;
  static constexpr int kTile = 2;

  YOMI_INLINE static void multiplyAdd(Native& sum, std::int32_t group, const void* weights) {
    const int8x16_t a = vreinterpretq_s8_s32(vdupq_n_s32(group));
    const int8x16_t b = vld1q_s8(static_cast<const std::int8_t*>(weights));
    if constexpr (HasDotProduct) {
      // In assembly, because compilers don't agree on how one function may ask for it.
      asm(".arch armv8.2-a+dotprod\nsdot %0.4s, %1.16b, %2.16b" : "+w"(sum) : "w"(a), "w"(b));
    } else {
      const int16x8_t low = vmull_s8(vget_low_s8(a), vget_low_s8(b));
      sum = vpadalq_s16(sum, vpaddq_s16(low, vmull_high_s8(a, b)));
    }
  }
  YOMI_INLINE static void store(Native* place, Native sum) {
    vst1q_s32(reinterpret_cast<std::int32_t*>(place), sum);
  }
};

}  // namespace

void runTowerNeon(const Weights& weights, BoardSize size, const Features& features,
                  Outputs& outputs) {
  Tower<ByGroups<Neon<false>>>::run(weights, size, features, outputs);
}

void runTowerNeonDot(const Weights& weights, BoardSize size, const Features& features,
                     Outputs& outputs) {
  Tower<ByGroups<Neon<true>>>::run(weights, size, features, outputs);
}

}  // namespace yomi::network

#endif
