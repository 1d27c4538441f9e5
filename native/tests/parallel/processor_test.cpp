#include "parallel/processor.hpp"

#include <doctest/doctest.h>

namespace yomi {

// The compiler's own answers need its run-time library, which only the tests may count on.
#if defined(__x86_64__) && defined(__linux__)

TEST_CASE("the processor can do what the compiler's library says it can") {
  const ProcessorFeatures& found = thisProcessor();
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512vl");
  const bool bmi2 = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool bitCounts =
      __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq");
  const bool isEarlyAmd = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  CHECK(found.avx2 == static_cast<bool>(__builtin_cpu_supports("avx2")));
  CHECK(found.fma == static_cast<bool>(__builtin_cpu_supports("fma")));
  CHECK(found.bmi2 == bmi2);
  CHECK(found.avx512 == avx512);
  CHECK(found.avx512Vnni == (avx512 && __builtin_cpu_supports("avx512vnni")));
  CHECK(found.avx512BitCounts == (avx512 && bitCounts));
  if (bmi2) CHECK(found.hasSlowDeposit == isEarlyAmd);
}

#endif

}  // namespace yomi
