// A whole small board: can Black's area exceed White's by at least a threshold?
#pragma once

#include "solver/goal.hpp"

namespace yomi::solver {

class ScoreGoal final : public Goal {
 public:
  // The arena's cells must be the board's points.
  ScoreGoal(const Arena& arena, BoardSize size, const State& start, int threshold);

  int assess(const State& state) const override;
  Cells favourites(const State& state) const override;
  Cells distinctMoves(std::span<const Step> path) const override;

 private:
  using Symmetry = std::array<Step, kMostCells + 1>;

  int areaLead(const State& state) const;

  int threshold_;
  std::vector<Symmetry> symmetries_;  // of the start, besides the identity
};

}  // namespace yomi::solver
