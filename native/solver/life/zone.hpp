// Relevance zones. A proof comes with the cells that it rests on, and holds however many stones the
// loser adds elsewhere. So one refuted move outside its own zone refutes all the others there.
#pragma once

#include "solver/state.hpp"

namespace yomi::solver::life {

// Adds whole chains, and a liberty for each, so that no move elsewhere can capture in the zone.
inline Cells anchored(const Arena& arena, const State& state, Cells zone) {
  const Cells empty = state.empty(arena);
  const Cells breath = arena.beside(zone & empty);
  for (const Color color : {Color::Black, Color::White}) {
    const Cells stones = state.stones(color);
    const Cells chains = arena.flood(zone & stones, stones);
    zone |= chains;
    Cells gasping = chains & ~arena.flood(chains & (breath | arena.rooted(color)), chains);
    while (gasping != 0) {
      const Cells chain = arena.flood(lowest(gasping), gasping);
      zone |= lowest(arena.beside(chain) & empty);
      gasping &= ~chain;
    }
  }
  return zone;
}

// The zone before a stone is played, from `zone` after it.
inline Cells zoneBefore(const Arena& arena, const State& before, Step stone, const State& after,
                        Cells zone) {
  const Cells captured = before.enemy & ~after.own;
  // Its neighbours decide what else the stone would capture, and whether that is a ko.
  const Cells added = only(stone) | (captured == 0 ? 0 : arena.beside(captured | only(stone)));
  if (((added | captured) & ~zone) != 0) zone = anchored(arena, after, zone | added | captured);
  return anchored(arena, before, zone);
}

// What keeps a stone at `cell` illegal, as a suicide or by a ko.
inline Cells zoneOfIllegal(const Arena& arena, const State& state, Step cell) {
  const Cells chain = arena.flood(only(cell), state.own);
  const Cells around = arena.beside(chain) & state.enemy;
  State filled = state;
  filled.own |= chain;
  return chain | anchored(arena, filled, around);
}

}  // namespace yomi::solver::life
