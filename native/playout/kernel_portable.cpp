// The lane kernel on 128-bit vectors, which every x86-64 (SSE2) and arm64 (NEON) processor has.
#include "playout/lanes/runner.hpp"

namespace yomi {
namespace {

struct Portable {
  static constexpr Processor kProcessor = Processor::Portable;
  static constexpr int kBytes = 16;
  using Native = std::uint64_t __attribute__((vector_size(kBytes)));

  YOMI_INLINE static bool any(Native bits) { return (bits[0] | bits[1]) != 0; }

  template <class Word>
  YOMI_INLINE static Native popcount(Native bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits + (bits >> 8)) & 0x00FF00FF00FF00FF;
    return sizeof(Word) == 2 ? bits : (bits + (bits >> 16)) & 0x0000FFFF0000FFFF;
  }
};

}  // namespace

bool playInLanesPortable(const PlayoutBatch& batch) { return lanes::play<Portable>(batch); }

}  // namespace yomi
