// Hands a finished playout back to its batch.
#pragma once

#include "playout/inlining.hpp"
#include "trial/playout.hpp"

namespace yomi {

// countOf(), out of line. Flattened into a kernel, it would slow the games down.
int countApart(const Board& start, const Areas& end, Rules rules);

inline void recordScore(const PlayoutBatch& batch, std::size_t index, const Areas& end) {
  const Board& start = *batch.playouts[index].start;
  batch.scores[index] = static_cast<std::int16_t>(
      batch.rules.countsPlainArea() ? end.score() : countApart(start, end, batch.rules));
}

}  // namespace yomi
