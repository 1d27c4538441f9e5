#ifdef __x86_64__

#include <immintrin.h>

#include "network/tower.hpp"
#include "playout/lanes/target.hpp"

YOMI_BEGIN_TARGET("avx2")
#include "network/tower_groups.hpp"

namespace yomi::network {
namespace {

struct Avx2 {
  using Native = __m256i;
  static constexpr int kTile = 1;

  YOMI_INLINE static void multiplyAdd(Native& sum, std::int32_t group, const void* weights) {
    const Native pairs = _mm256_maddubs_epi16(
        _mm256_set1_epi32(group), _mm256_loadu_si256(static_cast<const Native*>(weights)));
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
  }
  YOMI_INLINE static void store(Native* place, Native sum) { _mm256_storeu_si256(place, sum); }
};

}  // namespace

void runTowerAvx2(const Weights& weights, BoardSize size, const Features& features,
                  Outputs& outputs) {
  Tower<ByGroups<Avx2>>::run(weights, size, features, outputs);
}

}  // namespace yomi::network
YOMI_END_TARGET

#endif
