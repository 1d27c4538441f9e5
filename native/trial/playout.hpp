// What goes into a playout and what comes out. The kernels in playout/ do the playing.
#pragma once

#include <cstdint>
#include <span>

#include "go/area.hpp"
#include "go/board.hpp"
#include "go/rules.hpp"
#include "trial/policy.hpp"
#include "trial/random.hpp"

namespace yomi {

struct Playout {
  const Board* start;
  TrialStream stream;
};

// What a search wants to know of a playout besides its score.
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
  std::span<std::int16_t> scores;  // as countOf() gives them
  std::span<PlayoutDetail> details;
  // For a batch of one playout, room for all of its moves. Otherwise empty.
  std::span<Move> moveLog{};
  // For the scores alone. They change no move.
  Rules rules{};
};

using PlayBatch = void (*)(const PlayoutBatch&);

}  // namespace yomi
