#include "solver/link_goal.hpp"

#include "solver/benson.hpp"
#include "solver/route.hpp"

namespace yomi::solver {
namespace {

constexpr Step kFirst = 0;
constexpr Step kSecond = 1;
constexpr Cells kBoth = only(kFirst) | only(kSecond);
constexpr int kLongestRouteCounted = 8;

}  // namespace

int LinkGoal::assess(const State& state) const {
  return state.toPlay == pursuer() ? ownersValue(state) : -ownersValue(state);
}

int LinkGoal::ownersValue(const State& state) const {
  const Arena& arena = this->arena();
  const Cells own = state.stones(*pursuer());
  const Cells cutters = state.stones(opponent(*pursuer()));
  if ((own & kBoth) != kBoth) return -kWin;
  if ((arena.flood(only(kFirst), own) & only(kSecond)) != 0) return kWin;
  const Cells walls = safetyOf(arena, opponent(*pursuer()), cutters, state.empty(arena)).stones;
  if ((arena.flood(only(kFirst), arena.all() & ~walls) & only(kSecond)) == 0) return -kWin;

  const std::optional<Cells> route = routeIn(state);
  const int needed = route ? std::min(countOf(*route), kLongestRouteCounted) : kLongestRouteCounted;
  const int cuttersLiberties = countOf(arena.beside(cutters & ~walls) & state.empty(arena));
  return 16 - 4 * needed - cuttersLiberties - countOf(walls);
}

Cells LinkGoal::favourites(const State& state) const { return routeIn(state).value_or(0); }

std::optional<Cells> LinkGoal::routeIn(const State& state) const {
  const Cells own = state.stones(*pursuer());
  return cheapestRoute(arena(), own, state.empty(arena()), arena().flood(only(kFirst), own),
                       kSecond);
}

}  // namespace yomi::solver
