// One game in a GPU thread's registers, from the source of the CPU's lanes.
#pragma once

#include "device/kernels/thread_lane.hpp"
#include "device/player.hpp"
#include "playout/dispatch.hpp"
#include "trial/count.hpp"

namespace yomi::device {

// For countSide(), which finds it by its argument.
template <class Layout>
YOMI_INLINE int partsIn(lanes::Plane<ThreadLane<Layout>> points) {
  int parts = 0;
  for (; points.hasAny() != 0; ++parts) points = points - points.sample().floodWithin(points);
  return parts;
}

template <class Layout, template <class> class PolicyType>
struct ThreadGame {
  using L = ThreadLane<Layout>;
  using Points = lanes::Plane<L>;
  using Ending = typename lanes::Games<L>::Ending;

  lanes::Games<L> state;
  PolicyType<L> policy;

  YOMI_INLINE ThreadGame(const lanes::Frame& frame, bool withFirstPlays)
      : state(frame, withFirstPlays) {}

  YOMI_INLINE void start(const Board& board, const Draws& draws, int number) {
    state.start(0, {&board, TrialStream::of(draws.seed, draws.firstIndex + number)});
    policy.start(0, board);
  }

  // Returns whether the game goes on.
  YOMI_INLINE bool step() {
    policy.step(state);
    return state.areOver() == 0;
  }

  YOMI_INLINE Ending ending() const { return state.ending(~0U); }

  // As countOf() does.
  YOMI_INLINE int score(const Ending& end, const Board& start, Rules rules) const {
    if (rules.countsPlainArea()) return static_cast<int>(end.black.count() - end.white.count());
    const Points blackAtStart = Points::inAllLanes(start.stones(Color::Black));
    const Points whiteAtStart = Points::inAllLanes(start.stones(Color::White));
    return countSide(state.board, blackAtStart, end.black, end.white, rules) -
           countSide(state.board, whiteAtStart, end.white, end.black, rules) -
           stonesToDeduct(start, rules);
  }
};

// Calls `use` with the type of the smallest game that holds the board.
template <class Use>
void withGameFor(Policy policy, BoardSize size, Use use) {
  withLanesFor<Processor::Gpu>(
      policy, size,
      [&]<class Layout, template <class> class PolicyType>(InLanes<Layout, PolicyType> /*method*/) {
        use(std::type_identity<ThreadGame<Layout, PolicyType>>());
      });
}

}  // namespace yomi::device
