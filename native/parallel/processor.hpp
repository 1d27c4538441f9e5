// What an x86-64 processor can do. It is asked directly, since __builtin_cpu_supports needs a
// library that clang-cl doesn't link.
#pragma once

namespace yomi {

// All false on other processors.
struct ProcessorFeatures {
  bool avx2 = false;
  bool fma = false;
  bool bmi2 = false;    // and BMI1
  bool avx512 = false;  // F, BW and VL
  bool avx512Vnni = false;
  bool avx512BitCounts = false;  // BITALG and VPOPCNTDQ
  // Before Zen 3, AMD's PDEP takes up to hundreds of cycles.
  bool hasSlowDeposit = false;
};

const ProcessorFeatures& thisProcessor();

}  // namespace yomi
