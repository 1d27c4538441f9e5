// Something that plays many games at a time: a GPU, or the CPU doing the same work. Every player
// gives the same results. A failure is an exception.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "device/trial_sums.hpp"
#include "go/board.hpp"
#include "go/rules.hpp"
#include "trial/policy.hpp"

namespace yomi::device {

// The games of a launch are the trials of `seed` from `firstIndex` on.
struct Draws {
  Policy policy;
  std::uint64_t seed;
  std::uint64_t firstIndex;
  Rules rules{};  // by which they are counted
};

// From Black's side. These structs have no initialisers, so that they can live in shared memory.
struct GameSums {
  std::int32_t games;
  std::int32_t halfWins;
  std::int32_t score;

  bool operator==(const GameSums&) const = default;
};

struct PointSums {
  std::int32_t blackLessWhite;      // who owned the point at the end
  std::array<GameSums, 2> firstBy;  // the games in which Black, or White, played there first

  bool operator==(const PointSums&) const = default;
};

struct LeafSums {
  std::vector<GameSums> totals;   // per leaf
  std::vector<PointSums> points;  // per leaf, then per point in row-major order

  bool operator==(const LeafSums&) const = default;
};

// Boards of one size. Each is played `gamesPerLeaf` times, with the next that many draws.
struct Leaves {
  std::span<const Board> boards;
  int gamesPerLeaf;
  double komi;
};

// Games from one board, in stretches of these lengths.
struct Trials {
  const Board& start;
  std::span<const std::size_t> lengths;
  double komi;

  std::size_t count() const { return std::reduce(lengths.begin(), lengths.end()); }
};

// Used by one thread at a time. A call returns when its games are over.
class Player {
 public:
  virtual ~Player() = default;
  // Gives the sums of each stretch.
  virtual std::vector<TrialSums> playTrials(const Draws& draws, const Trials& trials) = 0;
  virtual LeafSums playLeaves(const Draws& draws, const Leaves& leaves) = 0;
};

}  // namespace yomi::device
