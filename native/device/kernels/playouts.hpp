// The kernels that play games, and add them up. Their arguments lie in constant memory, and with
// them the masks of the board.
#pragma once

#include "device/device.hpp"
#include "device/kernels/kernel.hpp"
#include "device/kernels/thread_game.hpp"

namespace yomi::device {

// Asking for one block a processor leaves the compiler every register that a thread can have.
constexpr Bounds kGameBounds{.mostThreads = 256, .blocksPerProcessor = 1};

template <class Game>
struct PlayTrials {
  using Shared = NothingShared;
  static constexpr Bounds kBounds = kGameBounds;

  Grid grid;
  lanes::Frame frame;
  Draws draws;
  Board start;
  int count;
  std::int16_t* scores;

  constexpr Shape shape() const {
    return {{lesser(divideUp(count, grid.threadsPerBlock), grid.blocks())}, grid.threadsPerBlock};
  }

  // One loop serves all of a thread's games, so a warp stays in step when one of them ends.
  template <class Thread>
  YOMI_INLINE void run(const Thread& thread, Shared& /*shared*/) const {
    int trial = thread.block.x * grid.threadsPerBlock + thread.index;
    Game game(frame, false);
    game.start(start, draws, trial);
    while (trial < count) {
      if (game.step()) continue;
      scores[trial] = static_cast<std::int16_t>(game.score(game.ending(), start, draws.rules));
      trial += grid.blocks() * grid.threadsPerBlock;
      game.start(start, draws, trial);
    }
  }
};

// Adds one stretch's scores to its sums. An item is one group's share of a batch of trials.
struct SumTrials {
  static constexpr int kGroups = TrialSums::kGroups;
  static constexpr int kBatch = 256 * kGroups;

  const std::int16_t* scores;
  int count;
  double komi;
  TrialSums* sums;

  constexpr Extent extent() const { return {lesser(count, kGroups), divideUp(count, kBatch)}; }

  YOMI_INLINE void at(int group, int batch) const {
    ScoreSums own;
    const int end = lesser(count, (batch + 1) * kBatch);
    for (int i = batch * kBatch + group; i < end; i += kGroups) own.add(scores[i], komi);
    addAtomically(sums->total.trials, own.trials);
    addAtomically(sums->total.blackWins, own.blackWins);
    addAtomically(sums->total.draws, own.draws);
    addAtomically(sums->total.score, own.score);
    addAtomically(sums->total.scoreSquares, own.scoreSquares);
    addAtomically(sums->groups[group], 2 * own.blackWins + own.draws);
  }
};

// There is a block for each leaf.
template <class Game>
struct PlayLeaves {
  static constexpr int kSide = Game::L::kSide;
  static constexpr Bounds kBounds = kGameBounds;

  struct Shared {
    GameSums total;
    std::array<PointSums, std::size_t{kSide} * kSide> points;
  };

  int leaves;
  int threadsPerBlock;
  lanes::Frame frame;
  Draws draws;
  int gamesPerLeaf;
  double komi;
  const Board* boards;
  GameSums* totals;
  PointSums* points;

  Shape shape() const { return {{leaves}, threadsPerBlock}; }

  template <class Thread>
  YOMI_INLINE void run(const Thread& thread, Shared& sums) const {
    const int leaf = thread.block.x;
    const int places = frame.size.points();
    if (thread.index == 0) sums.total = {};
    for (int i = thread.index; i < places; i += threadsPerBlock) sums.points[i] = {};
    thread.sync();

    Game game(frame, true);
    for (int i = thread.index; i < gamesPerLeaf; i += threadsPerBlock) {
      game.start(boards[leaf], draws, leaf * gamesPerLeaf + i);
      while (game.step()) {
      }
      addGame(game, boards[leaf], sums);
    }
    thread.sync();

    if (thread.index == 0) totals[leaf] = sums.total;
    for (int i = thread.index; i < places; i += threadsPerBlock) {
      points[leaf * places + i] = sums.points[i];
    }
  }

 private:
  YOMI_INLINE static void add(GameSums& sums, const GameSums& game) {
    addAtomically(sums.games, game.games);
    addAtomically(sums.halfWins, game.halfWins);
    addAtomically(sums.score, game.score);
  }

  YOMI_INLINE void addGame(const Game& game, const Board& start, Shared& sums) const {
    const typename Game::Ending ending = game.ending();
    const int score = game.score(ending, start, draws.rules);
    const GameSums outcome{1, halfWinsOf(score, komi), score};
    add(sums.total, outcome);
    const int width = frame.size.width;
    YOMI_UNROLL for (int y = 0; y < kSide; ++y) {
      for (int x = 0; x < width && y < frame.size.height; ++x) {
        const auto bit = [&](const typename Game::Points& set) {
          return static_cast<int>((set.row(0, y) >> x) & 1U);
        };
        PointSums& point = sums.points[y * width + x];
        addAtomically(point.blackLessWhite, bit(ending.black) - bit(ending.white));
        if (bit(game.state.played) == 0) continue;
        add(point.firstBy[1 - bit(game.state.firstByBlack)], outcome);
      }
    }
  }
};

}  // namespace yomi::device
