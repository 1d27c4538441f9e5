#include "solver/benson.hpp"

namespace yomi::solver {
namespace {

// No two regions touch, but on a graph nearly every cell could be one.
struct Regions {
  std::array<Cells, kMostCells> cells;
  int count = 0;
};

Regions split(const Arena& arena, Cells area) {
  Regions regions;
  while (area != 0) {
    const Cells region = arena.flood(lowest(area), area);
    regions.cells[regions.count++] = region;
    area &= ~region;
  }
  return regions;
}

bool hasTwoVitalRegions(const Regions& regions, Cells candidates, Cells untouched, Cells touched) {
  int vital = 0;
  for (int i = 0; i < regions.count; ++i) {
    const Cells region = regions.cells[i] & candidates;
    if ((region & touched) != 0 && (region & untouched) == 0 && ++vital == 2) return true;
  }
  return false;
}

}  // namespace

Safety safetyOf(const Arena& arena, Color color, Cells own, Cells mustTouch) {
  // An enemy stone on one of these can't be captured, so no region that holds one is an eye.
  const Cells open = arena.rooted(opponent(color));
  const Cells rest = arena.all() & ~own;
  const Cells interior = rest & ~arena.beside(own);
  const Cells rooted = arena.flood(own & arena.rooted(color), own);
  // Most positions fail here: they lack two regions that could be vital to anything.
  Cells candidates = rest & ~arena.flood(rest & ((interior & mustTouch) | open), rest);
  if (!hasSeveral(candidates)) return {rooted};
  const Regions regions = split(arena, candidates);
  if (regions.count < 2) return {rooted};

  Cells safe = arena.flood(arena.beside(candidates) & own, own) & ~rooted;
  for (Cells before = 0; safe != before;) {
    before = safe;
    for (Cells left = safe; left != 0;) {
      const Cells chain = arena.flood(lowest(left), own);
      const Cells touched = arena.beside(chain);
      left &= ~chain;
      if (hasTwoVitalRegions(regions, candidates, mustTouch & ~touched, touched)) continue;
      safe &= ~chain;
      candidates &= ~arena.flood(touched & candidates, candidates);
    }
  }
  safe |= rooted;
  if (safe == 0) return {};

  Cells territory = 0;
  const Regions enclosed =
      split(arena, rest & ~arena.flood(rest & (arena.beside(own & ~safe) | open), rest));
  for (int i = 0; i < enclosed.count; ++i) {
    if (!hasSeveral(enclosed.cells[i] & interior)) territory |= enclosed.cells[i];
  }
  return {safe, territory, candidates};
}

}  // namespace yomi::solver
