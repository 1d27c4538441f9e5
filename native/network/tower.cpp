#include "network/tower.hpp"

#include "network/tower_layers.hpp"
#include "parallel/processor.hpp"

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace yomi::network {

void runTowerAvx2(const Weights&, BoardSize, const Features&, Outputs&);
void runTowerAvx512(const Weights&, BoardSize, const Features&, Outputs&);
void runTowerNeonDot(const Weights&, BoardSize, const Features&, Outputs&);
void runTowerNeon(const Weights&, BoardSize, const Features&, Outputs&);

namespace {

// Plain dot products, in the form that compilers know how to vectorise.
struct Portable {
  static constexpr int kTile = 1;

  static void convolve(const Convolution& layer, const std::uint8_t* const* windows, int stride,
                       std::array<std::int32_t, kChannels>* sums) {
    const int length = 3 * layer.inputs;
    std::array<std::int16_t, std::size_t{9} * kChannels> window;
    for (int row = 0; row < 3; ++row) {
      std::copy_n(*windows + row * stride, length, &window[row * length]);
    }
    for (int output = 0; output < kChannels; ++output) {
      const std::int8_t* const weights = &layer.byOutput[output * 3 * length];
      std::int32_t sum = 0;
      for (int i = 0; i < 3 * length; ++i) sum += window[i] * std::int16_t{weights[i]};
      (*sums)[output] = sum;
    }
  }
};

}  // namespace

const std::vector<TowerKernel>& supportedTowers() {
  static const std::vector<TowerKernel> kernels = [] {
    std::vector<TowerKernel> found;
#ifdef __x86_64__
    if (thisProcessor().avx512Vnni) found.push_back({"avx512", runTowerAvx512});
    if (thisProcessor().avx2) found.push_back({"avx2", runTowerAvx2});
#elif defined(__aarch64__)
#ifdef __ARM_FEATURE_DOTPROD
    found.push_back({"neon-dot", runTowerNeonDot});
#elif defined(__linux__)
    if ((getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0) found.push_back({"neon-dot", runTowerNeonDot});
#endif
    found.push_back({"neon", runTowerNeon});
#endif
    found.push_back({"portable", Tower<Portable>::run});
    return found;
  }();
  return kernels;
}

}  // namespace yomi::network
