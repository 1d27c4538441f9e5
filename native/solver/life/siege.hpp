// What can be said of a position without reading: which of the attacker's stones are safe, how far
// the group could spread, and whether it is already alive or dead.
#pragma once

#include "solver/life/game.hpp"

namespace yomi::solver::life {

struct Verdict {
  Color winner;
  Cells zone;  // what it rests on
  bool isEscape = false;
};

class Siege {
 public:
  Siege(const Game& game, const Situation& now);

  const std::optional<Verdict>& verdict() const { return verdict_; }

  // The rest is complete only where there is no verdict.
  // The attacker's safe stones, with the chains that have two ways to join them.
  Cells wall() const { return wall_; }
  // Where a stone of the attacker's would be part of the wall.
  Cells touchesWall() const { return touchesWall_; }
  // Where the group could spread, as far as that was looked into.
  Cells reach() const { return reach_; }
  // Out of the wall's touch, and not made false by it.
  Cells eyeSpace() const { return eyeSpace_; }

 private:
  // Two empty cells, of which the attacker gets one whatever the defender does.
  struct Link {
    Cells chain;
    Cells pair;
  };

  void buildWall();
  std::optional<Verdict> life() const;
  std::optional<Verdict> death();
  Cells enclose(Cells chain, Cells& pairs) const;
  Cells eyeSpaceIn(Cells inside) const;
  std::optional<Cells> spoilersOf(Cells room) const;
  Cells supportOf(Cells inside) const;

  const Game& game_;
  const Arena& arena_;
  State state_;
  Cells survivors_;
  Cells defenders_;
  Cells attackers_;
  Cells empty_;
  Cells wall_ = 0;
  Cells touchesWall_ = 0;
  Cells freeGates_ = 0;  // empty, touching the wall, and in no pair
  Cells reach_ = 0;
  Cells eyeSpace_ = 0;
  std::array<Link, kMostCells / 3> links_;
  int linkCount_ = 0;
  std::optional<Verdict> verdict_;
};

}  // namespace yomi::solver::life
