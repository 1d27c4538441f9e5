// Keeps every lane busy: when a game ends, its lane is scored and takes the batch's next playout.
#pragma once

#include "playout/dispatch.hpp"
#include "playout/lanes/paired_lanes.hpp"
#include "playout/lanes/vector_lanes.hpp"

namespace yomi::lanes {

template <class L>
YOMI_INLINE void record(const Games<L>& games, const typename Games<L>::Ending& ending, int lane,
                        const PlayoutBatch& batch, std::size_t index) {
  const Areas areas{ending.black.lane(lane), ending.white.lane(lane)};
  recordScore(batch, index, areas);
  if (batch.details.empty()) return;
  const Bitboard firstByBlack = games.firstByBlack.lane(lane);
  batch.details[index] = {areas, firstByBlack, games.played.lane(lane) - firstByBlack,
                          static_cast<int>(games.moves[lane])};
}

// Flattened, so that the scalar helpers are compiled for this instruction set as well.
template <class L, template <class> class PolicyType>
YOMI_FLATTEN [[gnu::noinline]] void playInLanes(const PlayoutBatch& batch) {
  using Vec = typename L::Vec;
  const BoardSize size = batch.playouts.front().start->size();
  Games<L> games(Frame::of(size), !batch.details.empty());
  PolicyType<L> policy;
  std::array<std::size_t, L::kCount> playoutInLane{};
  std::size_t started = 0;
  Vec busy{};

  for (Vec vacant = ~Vec{};;) {
    const typename Games<L>::Ending ending = games.ending(vacant);
    for (int lane = 0; lane < L::kCount; ++lane) {
      if (vacant[lane] == 0) continue;
      if (busy[lane] != 0) record(games, ending, lane, batch, playoutInLane[lane]);
      L::set(busy, lane, started < batch.playouts.size() ? ~0U : 0);
      if (busy[lane] == 0) continue;
      games.start(lane, batch.playouts[started]);
      policy.start(lane, *batch.playouts[started].start);
      playoutInLane[lane] = started++;
    }
    if (!L::any(busy)) return;
    do {
      policy.step(games);
      vacant = busy & games.areOver();
    } while (!L::any(vacant));
  }
}

// Returns false, having played nothing, if the batch is one for a chain board.
template <class Isa>
bool play(const PlayoutBatch& batch) {
  const auto run =
      [&]<class Layout, template <class> class PolicyType>(InLanes<Layout, PolicyType> /*method*/) {
        using L = VectorLanes<Isa, Layout>;
        constexpr bool kIsPaired = isBestPaired<L, PolicyType<L>>();
        playInLanes<std::conditional_t<kIsPaired, PairedLanes<L>, L>, PolicyType>(batch);
      };
  return withLanesFor<Isa::kProcessor>(batch.policy, batch.playouts.front().start->size(), run);
}

}  // namespace yomi::lanes
