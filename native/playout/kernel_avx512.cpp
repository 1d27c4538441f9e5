// The lane kernel on 512-bit vectors, for processors that can also count bits in them.
#ifdef __x86_64__

#include <immintrin.h>

#include "playout/lanes/target.hpp"

YOMI_BEGIN_TARGET("avx512f,avx512bw,avx512vl,avx512bitalg,avx512vpopcntdq,popcnt")
#include "playout/lanes/runner.hpp"

namespace yomi {
namespace {

struct Avx512 {
  static constexpr Processor kProcessor = Processor::Avx512;
  static constexpr int kBytes = 64;
  using Native = __m512i;

  YOMI_INLINE static bool any(Native bits) { return _mm512_test_epi32_mask(bits, bits) != 0; }

  template <class Word>
  YOMI_INLINE static Native popcount(Native bits) {
    return sizeof(Word) == 2 ? _mm512_popcnt_epi16(bits) : _mm512_popcnt_epi32(bits);
  }
};

}  // namespace

bool playInLanesAvx512(const PlayoutBatch& batch) { return lanes::play<Avx512>(batch); }

}  // namespace yomi
YOMI_END_TARGET

#endif
