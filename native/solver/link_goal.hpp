// Connection: can the chains in the arena's first two cells become one?
#pragma once

#include "solver/goal.hpp"

namespace yomi::solver {

class LinkGoal final : public Goal {
 public:
  LinkGoal(const Arena& arena, Color owner, Color koMaster) : Goal(arena, owner, koMaster) {}

  int assess(const State& state) const override;
  // The cheapest route, which one side wants to fill and the other to block.
  Cells favourites(const State& state) const override;

 private:
  int ownersValue(const State& state) const;
  std::optional<Cells> routeIn(const State& state) const;
};

}  // namespace yomi::solver
