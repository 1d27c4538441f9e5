#include "playout/kernel.hpp"

#include "trial/count.hpp"

namespace yomi {

void playPortable(const PlayoutBatch& batch);
void playAvx2(const PlayoutBatch& batch);
void playAvx512(const PlayoutBatch& batch);

namespace lanes {

int countApart(const Board& start, const Areas& end, Rules rules) {
  return countOf(start, end, rules);
}

}  // namespace lanes

const std::vector<Kernel>& supportedKernels() {
  static const std::vector<Kernel> kernels = [] {
    std::vector<Kernel> found;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq")) {
      found.push_back({"avx512", playAvx512});
    }
    if (__builtin_cpu_supports("avx2")) found.push_back({"avx2", playAvx2});
#endif
    found.push_back({"portable", playPortable});
    return found;
  }();
  return kernels;
}

void playTrialsWith(const Kernel& kernel, Policy policy, const Board& start, std::uint64_t seed,
                    std::uint64_t firstIndex, std::span<std::int16_t> scores, Rules rules) {
  std::vector<Playout> playouts(scores.size());
  for (Playout& playout : playouts) playout = {&start, TrialStream::of(seed, firstIndex++)};
  kernel.play({policy, playouts, scores, {}, {}, rules});
}

}  // namespace yomi
