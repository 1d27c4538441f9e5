// Plays batches of games to their end. Every kernel gives the same results; only speed differs.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "go/area.hpp"
#include "go/board.hpp"
#include "playout/policy.hpp"
#include "playout/random.hpp"

namespace yomi {

struct Playout {
  const Board* start;
  TrialStream stream;
};

// What the search wants to know of a playout besides its score.
struct PlayoutDetail {
  Areas areas;
  Bitboard firstByBlack;
  Bitboard firstByWhite;
  int moves = 0;

  bool operator==(const PlayoutDetail&) const = default;
};

// The playouts share one board size. `details` is empty, or as long as the other two.
struct PlayoutBatch {
  Policy policy;
  std::span<const Playout> playouts;
  std::span<std::int16_t> scores;  // Black's area less White's, before komi
  std::span<PlayoutDetail> details;
  // For a batch of one playout, room for all of its moves. Otherwise empty.
  std::span<Move> moveLog{};
};

struct Kernel {
  std::string_view name;
  void (*play)(const PlayoutBatch&);
};

// The kernels that this processor can run, fastest first. The last is always "portable".
const std::vector<Kernel>& supportedKernels();

// Plays a trial of `seed` for each of `scores`, from `firstIndex` on.
void playTrialsWith(const Kernel& kernel, Policy policy, const Board& start, std::uint64_t seed,
                    std::uint64_t firstIndex, std::span<std::int16_t> scores);

}  // namespace yomi
