#include "playout/kernel.hpp"

#include "parallel/processor.hpp"
#include "playout/ending.hpp"
#include "trial/count.hpp"

namespace yomi {

bool playInLanesPortable(const PlayoutBatch& batch);
bool playInLanesAvx2(const PlayoutBatch& batch);
bool playInLanesAvx512(const PlayoutBatch& batch);
void playOnChainsPortable(const PlayoutBatch& batch);
void playOnChainsAvx2(const PlayoutBatch& batch);

namespace {

// A batch with a log is one game, which would leave all lanes but one idle.
template <auto InLanes, auto OnChains>
void playEitherWay(const PlayoutBatch& batch) {
  if (batch.playouts.empty()) return;
  if (!batch.moveLog.empty() || !InLanes(batch)) OnChains(batch);
}

}  // namespace

int countApart(const Board& start, const Areas& end, Rules rules) {
  return countOf(start, end, rules);
}

const std::vector<Kernel>& supportedKernels() {
  static const std::vector<Kernel> kernels = [] {
    std::vector<Kernel> found;
#ifdef __x86_64__
    const ProcessorFeatures& processor = thisProcessor();
    const bool hasAvx2 = processor.avx2 && processor.bmi2;
    if (hasAvx2 && processor.avx512BitCounts) {
      found.push_back({"avx512", playEitherWay<playInLanesAvx512, playOnChainsAvx2>});
    }
    if (hasAvx2) found.push_back({"avx2", playEitherWay<playInLanesAvx2, playOnChainsAvx2>});
#endif
    found.push_back({"portable", playEitherWay<playInLanesPortable, playOnChainsPortable>});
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
