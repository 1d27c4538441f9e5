// Turns the end of a playout into a result under any rules. Saved rollouts depend on every step.
//
// A playout goes on until only eyes are left, so its own stones say nothing about territory. What
// is taken from it is how it divided the board. Each side is then taken to have the stones that it
// began with, and just those others that wall its area off.
#pragma once

#include "go/area.hpp"
#include "go/board.hpp"
#include "go/rules.hpp"

namespace yomi {

// One side's points. `Points` is a Bitboard, or what a GPU keeps in its registers.
template <class Points>
[[gnu::always_inline]] constexpr int countSide(const Points& whole, const Points& startStones,
                                               const Points& area, const Points& enemyArea,
                                               Rules rules) {
  const Points survivors = area & startStones;
  const Points stones = survivors | (area & (whole - area).adjacent());
  Points free = area;
  // A point is left neutral only in a seki.
  if (rules.tax != Tax::None) free = area - (whole - area - enemyArea).adjacent().floodWithin(area);
  const int groupTax = rules.tax == Tax::InSekiAndTwoPerGroup ? 2 * partsIn(free) : 0;
  Points counted = (free - stones) | survivors;
  if (rules.scoring == Scoring::Area) counted = counted | stones;
  return static_cast<int>(counted.count()) - groupTax;
}

// Under territory rules, every stone that has been put down costs a point.
constexpr int stonesToDeduct(const Board& start, Rules rules) {
  return rules.scoring == Scoring::Area ? 0 : start.extraBlackStones();
}

// Black's points less White's, before komi, and with the prisoners since `start` was set up.
constexpr int countOf(const Board& start, const Areas& end, Rules rules) {
  if (rules.countsPlainArea()) return end.score();
  const Bitboard whole = Bitboard::whole(start.size());
  return countSide(whole, start.stones(Color::Black), end.black, end.white, rules) -
         countSide(whole, start.stones(Color::White), end.white, end.black, rules) -
         stonesToDeduct(start, rules);
}

}  // namespace yomi
