// The chain kernel. It uses next to no vectors, but gains from the bit instructions of BMI2. All of
// it is inlined into these functions, and so compiled for their instruction sets.
#include "parallel/processor.hpp"
#include "playout/chains/light.hpp"
#include "playout/chains/runner.hpp"
#include "playout/chains/tactical.hpp"

namespace yomi {
namespace {

template <class Player>
YOMI_FLATTEN [[gnu::noinline]] void playPortably(const PlayoutBatch& batch) {
  chains::play<Player>(batch);
}

}  // namespace

void playOnChainsPortable(const PlayoutBatch& batch) {
  if (batch.policy == Policy::Light)
    return playPortably<chains::LightPlayer<chains::TabledWord>>(batch);
  playPortably<chains::TacticalPlayer<chains::TabledWord>>(batch);
}

#ifdef __x86_64__

namespace {

template <class Player>
YOMI_FLATTEN [[gnu::noinline, gnu::target("avx2,bmi,bmi2,popcnt")]] void playWithAvx2(
    const PlayoutBatch& batch) {
  chains::play<Player>(batch);
}

}  // namespace

void playOnChainsAvx2(const PlayoutBatch& batch) {
  if (thisProcessor().hasSlowDeposit) return playOnChainsPortable(batch);
  if (batch.policy == Policy::Light)
    return playWithAvx2<chains::LightPlayer<chains::DepositWord>>(batch);
  playWithAvx2<chains::TacticalPlayer<chains::DepositWord>>(batch);
}

#endif

}  // namespace yomi
