// All that a GPU thread does. cuda/kernels.cu only adds the thread's place and the barriers, so
// tests run this same code on the host, over a simulated grid.
#pragma once

#include "device/device.hpp"
#include "device/thread_lane.hpp"
#include "playout/dispatch.hpp"
#include "trial/count.hpp"

namespace yomi::device {

struct ThreadPlace {
  int block;
  int blocks;
  int thread;
  int threadsPerBlock;
};

// Kernel arguments lie in constant memory, and with them the masks of the board.
struct TrialArguments {
  lanes::Frame frame;
  Draws draws;
  Board start;
  int count;
  std::int16_t* scores;

  static TrialArguments of(const Draws& draws, const Board& start, std::span<std::int16_t> scores) {
    return {lanes::Frame::of(start.size()), draws, start, static_cast<int>(scores.size()),
            scores.data()};
  }

  int blocksOn(Grid grid) const {
    return std::min((count + grid.threadsPerBlock - 1) / grid.threadsPerBlock, grid.blocks());
  }
};

// There is a block per leaf.
struct LeafArguments {
  lanes::Frame frame;
  Draws draws;
  int gamesPerLeaf;
  double komi;
  const Board* boards;
  GameSums* totals;
  PointSums* points;
};

YOMI_INLINE void addAtomically(std::int32_t& sum, std::int32_t value) {
#ifdef __CUDA_ARCH__
  atomicAdd(&sum, value);
#else
  sum += value;
#endif
}

// For countSide(), which finds it by its argument.
template <class Layout>
YOMI_INLINE int partsIn(lanes::Plane<ThreadLane<Layout>> points) {
  int parts = 0;
  for (; points.hasAny() != 0; ++parts) points = points - points.sample().floodWithin(points);
  return parts;
}

template <class Layout, template <class> class PolicyType>
class ThreadProgram {
  using L = ThreadLane<Layout>;
  using Points = lanes::Plane<L>;

 public:
  struct BlockSums {
    GameSums total;
    std::array<PointSums, std::size_t{L::kSide} * L::kSide> points;
  };

  // One loop serves all of a thread's games, so a warp stays in step when one of them ends.
  YOMI_INLINE static void playTrials(const TrialArguments& arguments, ThreadPlace place) {
    int trial = place.block * place.threadsPerBlock + place.thread;
    Game game(arguments.frame, false);
    game.start(arguments.start, arguments.draws, trial);
    while (trial < arguments.count) {
      if (game.step()) continue;
      arguments.scores[trial] = static_cast<std::int16_t>(
          game.score(game.ending(), arguments.start, arguments.draws.rules));
      trial += place.blocks * place.threadsPerBlock;
      game.start(arguments.start, arguments.draws, trial);
    }
  }

  // A block takes the next three steps in turn, with a barrier after each.

  YOMI_INLINE static void clearSums(const LeafArguments& arguments, ThreadPlace place,
                                    BlockSums& sums) {
    if (place.thread == 0) sums.total = {};
    for (int i = place.thread; i < arguments.frame.size.points(); i += place.threadsPerBlock) {
      sums.points[i] = {};
    }
  }

  YOMI_INLINE static void playLeaf(const LeafArguments& arguments, ThreadPlace place,
                                   BlockSums& sums) {
    Game game(arguments.frame, true);
    for (int i = place.thread; i < arguments.gamesPerLeaf; i += place.threadsPerBlock) {
      game.start(arguments.boards[place.block], arguments.draws,
                 place.block * arguments.gamesPerLeaf + i);
      while (game.step()) {
      }
      addGame(game, arguments.boards[place.block], arguments, sums);
    }
  }

  YOMI_INLINE static void writeSums(const LeafArguments& arguments, ThreadPlace place,
                                    const BlockSums& sums) {
    const int points = arguments.frame.size.points();
    if (place.thread == 0) arguments.totals[place.block] = sums.total;
    for (int i = place.thread; i < points; i += place.threadsPerBlock) {
      arguments.points[place.block * points + i] = sums.points[i];
    }
  }

 private:
  using Ending = typename lanes::Games<L>::Ending;

  struct Game {
    lanes::Games<L> state;
    PolicyType<L> policy;

    YOMI_INLINE Game(const lanes::Frame& frame, bool withFirstPlays)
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

  YOMI_INLINE static void add(GameSums& sums, const GameSums& game) {
    addAtomically(sums.games, game.games);
    addAtomically(sums.halfWins, game.halfWins);
    addAtomically(sums.score, game.score);
  }

  YOMI_INLINE static void addGame(const Game& game, const Board& start,
                                  const LeafArguments& arguments, BlockSums& sums) {
    const Ending ending = game.ending();
    const int score = game.score(ending, start, arguments.draws.rules);
    const GameSums outcome{1, halfWinsOf(score, arguments.komi), score};
    add(sums.total, outcome);
    const int width = arguments.frame.size.width;
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      for (int x = 0; x < width && y < arguments.frame.size.height; ++x) {
        const auto bit = [&](const Points& points) {
          return static_cast<int>((points.row(0, y) >> x) & 1U);
        };
        PointSums& point = sums.points[y * width + x];
        addAtomically(point.blackLessWhite, bit(ending.black) - bit(ending.white));
        if (bit(game.state.played) == 0) continue;
        add(point.firstBy[1 - bit(game.state.firstByBlack)], outcome);
      }
    }
  }
};

// Calls `use` with the smallest program that holds the board.
template <class Use>
void withProgramFor(Policy policy, BoardSize size, Use use) {
  withLanesFor<Processor::Gpu>(
      policy, size,
      [&]<class Layout, template <class> class PolicyType>(InLanes<Layout, PolicyType> /*method*/) {
        use(ThreadProgram<Layout, PolicyType>());
      });
}

}  // namespace yomi::device
