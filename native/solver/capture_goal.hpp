// Life and death: can the attacker capture the chain in the arena's first cell?
#pragma once

#include "solver/goal.hpp"

namespace yomi::solver {

class CaptureGoal final : public Goal {
 public:
  CaptureGoal(const Arena& arena, Color attacker, Color koMaster)
      : Goal(arena, attacker, koMaster) {}

  int assess(const State& state) const override;
  Cells favourites(const State& state) const override;

 private:
  int defendersValue(Cells defenders, Cells attackers, bool isDefendersTurn) const;
};

}  // namespace yomi::solver
