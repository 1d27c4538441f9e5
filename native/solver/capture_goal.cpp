#include "solver/capture_goal.hpp"

#include "solver/benson.hpp"

namespace yomi::solver {
namespace {

constexpr Cells kTarget = only(0);

}  // namespace

int CaptureGoal::assess(const State& state) const {
  if (state.toPlay == pursuer()) return -defendersValue(state.enemy, state.own, false);
  return defendersValue(state.own, state.enemy, true);
}

int CaptureGoal::defendersValue(Cells defenders, Cells attackers, bool isDefendersTurn) const {
  const Arena& arena = this->arena();
  const Color defender = opponent(*pursuer());
  if ((defenders & kTarget) == 0) return -kWin;
  const Cells group = arena.flood(kTarget, defenders);
  if ((group & arena.rooted(defender)) != 0) return kWin;
  const Cells empty = arena.all() & ~(defenders | attackers);
  const Cells wall = arena.flood(attackers & arena.rooted(*pursuer()), attackers);
  const Cells reach = arena.flood(group, arena.all() & ~wall);
  // Where the target could ever have a liberty that the attacker can't simply fill.
  const Cells space = reach & ~group & ~arena.beside(wall) & ~arena.rooted(*pursuer());
  const Cells exits = reach & arena.rooted(defender);
  // One point, or two side by side, give one eye at most.
  const Cells first = lowest(space);
  const Cells others = space & ~first;
  if (exits == 0 && !hasSeveral(others) && (others & ~arena.beside(first)) == 0) return -kWin;
  if (!isDefendersTurn && (safetyOf(arena, defender, defenders, empty).stones & kTarget) != 0)
    return kWin;

  // Eyes to be are cells out of the wall's reach, unless its stones on the diagonals make them
  // false.
  const Cells threat =
      arena.flood(wall, attackers | (empty & arena.beside(wall) & arena.beside(attackers & ~wall)));
  Cells eyes = space & ~defenders & ~arena.beside(threat) & ~threat;
  const Cells spoilers = threat & attackers;
  forEachCell(eyes, [&](Step cell) {
    const Cells corners = arena.diagonals(cell) & spoilers;
    if ((arena.edge() & only(cell)) != 0 ? corners != 0 : hasSeveral(corners)) eyes &= ~only(cell);
  });
  const Cells secure = eyes & ~arena.beside(arena.all() & ~defenders & ~eyes);
  const bool isDivided = eyes != arena.flood(lowest(eyes), eyes);
  const int liberties = countOf(arena.beside(group) & empty);
  return 3 * countOf(eyes & empty) + countOf(eyes) + 2 * countOf(secure) + (isDivided ? 10 : 0) +
         2 * std::min(liberties, 4) + countOf(space) + 4 * countOf(exits) - 30;
}

Cells CaptureGoal::favourites(const State& state) const {
  const Cells attackers = state.stones(*pursuer());
  return ~arena().beside(arena().flood(attackers & arena().rooted(*pursuer()), attackers));
}

}  // namespace yomi::solver
