#include "solver/route.hpp"

namespace yomi::solver {
namespace {

using PerCell = std::array<std::uint8_t, kMostCells>;

// A lower bound on the stones still needed after a cell. Distance to the goal would overestimate,
// as other own stones are free stepping stones; distance to the nearest of them never does.
PerCell stonesToNearest(const Arena& arena, Cells stones) {
  PerCell estimates{};
  Cells reached = stones | arena.beside(stones);
  Cells ring = reached;
  for (std::uint8_t distance = 1; ring != 0; ++distance, reached |= ring) {
    ring = arena.beside(ring) & ~reached;
    forEachCell(ring, [&](Step cell) { estimates[cell] = distance; });
  }
  return estimates;
}

}  // namespace

std::optional<Cells> cheapestRoute(const Arena& arena, Cells own, Cells empty, Cells from,
                                   Step to) {
  const PerCell estimates = stonesToNearest(arena, own & ~from);
  PerCell costs{};
  std::array<Step, kMostCells> cameFrom;
  Cells seen = from;
  for (Cells open = from; open != 0;) {
    Step best = std::countr_zero(open);
    forEachCell(open, [&](Step cell) {
      if (costs[cell] + estimates[cell] < costs[best] + estimates[best]) best = cell;
    });
    if (best == to) {
      Cells route = 0;
      for (Step cell = to; (from & only(cell)) == 0; cell = cameFrom[cell]) route |= only(cell);
      return route & empty;
    }
    open &= ~only(best);
    forEachCell(arena.neighbours(best) & (own | empty), [&](Step next) {
      const int cost = costs[best] + static_cast<int>((empty & only(next)) != 0);
      if ((seen & only(next)) != 0 && cost >= costs[next]) return;
      costs[next] = cost;
      cameFrom[next] = best;
      seen |= only(next);
      open |= only(next);
    });
  }
  return std::nullopt;
}

}  // namespace yomi::solver
