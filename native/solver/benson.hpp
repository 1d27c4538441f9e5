// Benson's algorithm: the chains that can't be captured even if their owner always passes.
#pragma once

#include "solver/arena.hpp"

namespace yomi::solver {

struct Safety {
  Cells stones = 0;
  // The regions that only safe chains border, and that have no room for two enemy eyes.
  Cells territory = 0;
  // The regions that the safety may rest on.
  Cells eyes = 0;
};

// A region is vital to a chain if the chain touches all of its cells that are among `mustTouch`.
// With the empty cells there, this is Benson's test. With every cell, the chains also stay safe
// while their owner captures what is in the territory.
Safety safetyOf(const Arena& arena, Color color, Cells own, Cells mustTouch);

}  // namespace yomi::solver
