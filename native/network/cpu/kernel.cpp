#include "network/cpu/kernel.hpp"

#include "network/cpu/make_kernel.hpp"
#include "network/katago/scalar.hpp"
#include "parallel/processor.hpp"

namespace yomi::katago {

Kernel avx512Kernel();
Kernel avx2Kernel();
Kernel neonKernel();

namespace {

struct Plain : Scalar {
  static constexpr int kSums = 1;
  static constexpr int kStripsAtOnce = 1;
};

}  // namespace

const std::vector<Kernel>& supportedKernels() {
  static const std::vector<Kernel> kernels = [] {
    std::vector<Kernel> found;
#ifdef __x86_64__
    if (const ProcessorFeatures& processor = thisProcessor(); processor.avx2 && processor.fma) {
      if (processor.avx512) found.push_back(avx512Kernel());
      found.push_back(avx2Kernel());
    }
#elif defined(__aarch64__)
    found.push_back(neonKernel());
#endif
    found.push_back(makeKernel<Plain>("plain"));
    return found;
  }();
  return kernels;
}

}  // namespace yomi::katago
