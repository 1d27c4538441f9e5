// A* for the fewest stones that would link two chains.
#pragma once

#include <optional>

#include "solver/arena.hpp"

namespace yomi::solver {

// The empty cells of a cheapest route from the chain `from` to the cell `to`. Own stones are free
// to cross and enemy stones are walls, so there may be no route.
std::optional<Cells> cheapestRoute(const Arena& arena, Cells own, Cells empty, Cells from, Step to);

}  // namespace yomi::solver
