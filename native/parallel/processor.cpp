#include "parallel/processor.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace yomi {
namespace {

#ifdef __x86_64__

struct Leaf {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
};

// All zeros if the processor has no such leaf.
Leaf cpuid(unsigned number) {
  Leaf leaf;
  __get_cpuid_count(number, 0, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
  return leaf;
}

bool hasAll(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// A set of registers is of no use unless the system saves it when it switches threads.
unsigned savedRegisters(const Leaf& basic) {
  if (!hasAll(basic.ecx, bit_OSXSAVE)) return 0;
  unsigned low = 0;
  __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
  return low;
}

ProcessorFeatures examine() {
  constexpr unsigned kAvxRegisters = 0x06;
  constexpr unsigned kAvx512Registers = 0xe6;
  constexpr unsigned kZen3Family = 0x19;
  const Leaf basic = cpuid(1);
  const Leaf extended = cpuid(7);
  const unsigned saved = savedRegisters(basic);
  const unsigned family = (basic.eax >> 8 & 0xf) + (basic.eax >> 20 & 0xff);
  const bool avx = hasAll(saved, kAvxRegisters) && hasAll(basic.ecx, bit_AVX);
  const bool avx512 = hasAll(saved, kAvx512Registers) &&
                      hasAll(extended.ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL);
  return {.avx2 = avx && hasAll(extended.ebx, bit_AVX2),
          .fma = avx && hasAll(basic.ecx, bit_FMA),
          .bmi2 = hasAll(extended.ebx, bit_BMI | bit_BMI2),
          .avx512 = avx512,
          .avx512Vnni = avx512 && hasAll(extended.ecx, bit_AVX512VNNI),
          .avx512BitCounts = avx512 && hasAll(extended.ecx, bit_AVX512BITALG | bit_AVX512VPOPCNTDQ),
          .hasSlowDeposit = cpuid(0).ebx == signature_AMD_ebx && family < kZen3Family};
}

#else

ProcessorFeatures examine() { return {}; }

#endif

}  // namespace

const ProcessorFeatures& thisProcessor() {
  static const ProcessorFeatures processor = examine();
  return processor;
}

}  // namespace yomi
