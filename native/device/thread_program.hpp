// All that a GPU thread does. cuda/kernels.cu only adds the thread's place and the barriers, so
// tests run this same code on the host, over a simulated grid.
#pragma once

#include "device/device.hpp"
#include "device/thread_lane.hpp"
#include "playout/lanes/light.hpp"
#include "playout/lanes/tactical.hpp"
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
template <int Side>
YOMI_INLINE int partsIn(lanes::Plane<ThreadLane<Side>> points) {
  int parts = 0;
  for (; points.hasAny() != 0; ++parts) points = points - points.at(0).floodWithin(points);
  return parts;
}

template <int Side, template <class> class PolicyType>
class ThreadProgram {
  using L = ThreadLane<Side>;
  using Points = lanes::Plane<L>;

 public:
  struct BlockSums {
    GameSums total;
    std::array<PointSums, std::size_t{Side} * Side> points;
  };

  // One loop serves all of a thread's games, so a warp stays in step when one of them ends.
  YOMI_INLINE static void playTrials(const TrialArguments& arguments, ThreadPlace place) {
    int trial = place.block * place.threadsPerBlock + place.thread;
    Game game(arguments.frame, false);
    game.start(arguments.start, arguments.draws, trial);
    while (trial < arguments.count) {
      if (game.step()) continue;
      arguments.scores[trial] = static_cast<std::int16_t>(
          game.ending().score(game.state.board, arguments.start, arguments.draws.rules));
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
  // As go/area.hpp counts them.
  struct Ending {
    Points black;
    Points white;

    // As countOf() does.
    YOMI_INLINE int score(const Points& whole, const Board& start, Rules rules) const {
      if (rules.countsPlainArea()) return static_cast<int>(black.count() - white.count());
      Points blackAtStart{};
      Points whiteAtStart{};
      blackAtStart.setLane(0, start.stones(Color::Black));
      whiteAtStart.setLane(0, start.stones(Color::White));
      return countSide(whole, blackAtStart, black, white, rules) -
             countSide(whole, whiteAtStart, white, black, rules) - stonesToDeduct(start, rules);
    }
  };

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

    YOMI_INLINE Ending ending() const {
      const Points reachesOwn = state.own.adjacent().floodWithin(state.empty());
      const Points reachesEnemy = state.enemy.adjacent().floodWithin(state.empty());
      const Points own = state.own | (reachesOwn - reachesEnemy);
      const Points enemy = state.enemy | (reachesEnemy - reachesOwn);
      const Points swap = (own ^ enemy).where(~state.blackToPlay);
      return {own ^ swap, enemy ^ swap};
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
    const int score = ending.score(game.state.board, start, arguments.draws.rules);
    const GameSums outcome{1, halfWinsOf(score, arguments.komi), score};
    add(sums.total, outcome);
    const int width = arguments.frame.size.width;
    YOMI_UNROLL for (int y = 0; y < Side; ++y) {
      for (int x = 0; x < width && y < arguments.frame.size.height; ++x) {
        const auto bit = [&](const Points& points) {
          return static_cast<int>((points.rows[y] >> x) & 1U);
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
  const auto withSide = [&]<int Side>(std::integral_constant<int, Side>) {
    if (policy == Policy::Light) return use(ThreadProgram<Side, lanes::LightPolicy>());
    return use(ThreadProgram<Side, lanes::TacticalPolicy>());
  };
  const int side = std::max(size.width, size.height);
  if (side <= 9) return withSide(std::integral_constant<int, 9>());
  if (side <= 13) return withSide(std::integral_constant<int, 13>());
  return withSide(std::integral_constant<int, kMaxSide>());
}

}  // namespace yomi::device
