#ifdef __x86_64__

#include <immintrin.h>

#include "network/tower.hpp"
#include "playout/lanes/target.hpp"

YOMI_BEGIN_TARGET("avx512f,avx512bw,avx512vl,avx512vnni")
#include "network/tower_groups.hpp"

namespace yomi::network {
namespace {

struct Vnni {
  using Native = __m512i;
  static constexpr int kTile = 8;

  // In assembly, because GCC copies the sum to another register and back around the intrinsic.
  YOMI_INLINE static void multiplyAdd(Native& sum, std::int32_t group, const void* weights) {
    asm("vpdpbusd %2, %1, %0"
        : "+v"(sum)
        : "v"(_mm512_set1_epi32(group)), "v"(_mm512_loadu_si512(weights)));
  }
  YOMI_INLINE static void store(Native* place, Native sum) { _mm512_storeu_si512(place, sum); }
};

}  // namespace

void runTowerAvx512(const Weights& weights, BoardSize size, const Features& features,
                    Outputs& outputs) {
  Tower<ByGroups<Vnni>>::run(weights, size, features, outputs);
}

}  // namespace yomi::network
YOMI_END_TARGET

#endif
