#include "solver/life/siege.hpp"

#include "solver/benson.hpp"
#include "solver/life/zone.hpp"

namespace yomi::solver::life {
namespace {

Cells firstTwo(Cells preferred, Cells others) {
  const Cells first = lowest(preferred != 0 ? preferred : others);
  preferred &= ~first;
  return first | lowest(preferred != 0 ? preferred : others & ~first);
}

}  // namespace

Siege::Siege(const Game& game, const Situation& now)
    : game_(game),
      arena_(game.arena()),
      state_(now.state),
      survivors_(now.survivors),
      defenders_(now.state.stones(game.defender())),
      attackers_(now.state.stones(game.attacker())),
      empty_(now.state.empty(arena_)) {
  if (!game.isEnough(survivors_)) {
    verdict_ = {game.attacker(), 0};
    return;
  }
  verdict_ = life();
  if (verdict_) return;
  buildWall();
  verdict_ = death();
}

std::optional<Verdict> Siege::life() const {
  const Safety safe = safetyOf(arena_, game_.defender(), defenders_, empty_);
  if (!game_.isEnough(safe.stones & survivors_)) return std::nullopt;
  const Cells escaped = arena_.flood(defenders_ & arena_.rooted(game_.defender()), defenders_);
  // The safe chains need no liberty in the zone, as their eyes can't be filled.
  return Verdict{game_.defender(), safe.stones | anchored(arena_, state_, safe.eyes & attackers_),
                 !game_.isEnough(safe.stones & survivors_ & ~escaped)};
}

void Siege::buildWall() {
  const Cells rooted = arena_.rooted(game_.attacker());
  wall_ = arena_.flood(attackers_ & rooted, attackers_);
  touchesWall_ = arena_.beside(wall_) | rooted;
  freeGates_ = empty_ & touchesWall_;
  // Gates beside the defender are better kept for shutting him in.
  const Cells remote = ~arena_.beside(defenders_);
  for (Cells left = attackers_ & ~wall_ & arena_.beside(freeGates_); left != 0;) {
    const Cells chain = arena_.flood(lowest(left), attackers_);
    const Cells around = arena_.beside(chain);
    const Cells ways = around & freeGates_;
    left &= ~chain;
    if (!hasSeveral(ways)) continue;
    const Cells pair = firstTwo(ways & remote, ways);
    links_[linkCount_++] = {chain, pair};
    wall_ |= chain;
    freeGates_ = (freeGates_ | (around & empty_ & ~touchesWall_)) & ~pair;
    touchesWall_ |= around;
    left = attackers_ & ~wall_ & arena_.beside(freeGates_);
  }
}

// All that a chain could ever join. A gate whose one way on is another gate leads nowhere, since
// the attacker answers either with the other; `pairs` gets both.
Cells Siege::enclose(Cells chain, Cells& pairs) const {
  const Cells open = arena_.all() & ~wall_;
  const Cells exits = arena_.rooted(game_.defender());
  Cells inside = 0;
  for (Cells added = chain; added != 0 && (inside & exits) == 0;) {
    const Cells body = arena_.flood(added & ~freeGates_, open & ~freeGates_);
    inside |= added | body | (arena_.beside(body) & open);
    const Cells outside = open & ~inside;
    added = pairs = 0;
    forEachCell(inside & arena_.beside(outside), [&](Step gate) {
      const Cells beyond = arena_.neighbours(gate) & outside;
      if (!hasSeveral(beyond) && (beyond & freeGates_ & ~pairs) != 0) {
        pairs |= beyond | only(gate);
      } else {
        added |= beyond;
      }
    });
  }
  return inside;
}

Cells Siege::eyeSpaceIn(Cells inside) const {
  Cells space = inside & ~touchesWall_;
  // Only a group that rings some of the wall can make an eye of a false one.
  if (arena_.hasIslands()) return space;
  forEachCell(space & arena_.playable(), [&](Step cell) {
    const Cells corners = arena_.diagonals(cell) & wall_;
    const int spoilers = arena_.closedCorners(cell) + (corners != 0) + hasSeveral(corners);
    if (spoilers >= 2) space &= ~only(cell);
  });
  return space;
}

// The wall round `inside`, and the pairs that hold it together.
Cells Siege::supportOf(Cells inside) const {
  Cells near = arena_.beside(inside);
  forEachCell(inside & ~touchesWall_, [&](Step cell) { near |= arena_.diagonals(cell); });
  Cells support = near & wall_;
  for (int i = linkCount_ - 1; i >= 0; --i) {
    const auto& [chain, pair] = links_[i];
    if ((chain & support) != 0) support |= pair | (arena_.beside(pair) & wall_);
  }
  return support;
}

// Whether `room` is too little for two eyes, and if so the intruders that this rests on. It is if
// all of it lies beside one intruder, whom the attacker replaces as often as he is captured.
std::optional<Cells> Siege::spoilersOf(Cells room) const {
  constexpr int kLargestStar = 5;
  const Cells first = lowest(room);
  if (!hasSeveral(room & ~first) && (room & ~first & ~arena_.beside(first)) == 0) return 0;
  if (countOf(room) > kLargestStar) return std::nullopt;
  std::optional<Cells> spoilers;
  forEachCell(room & attackers_, [&](Step centre) {
    if ((room & ~arena_.neighbours(centre)) != only(centre)) return;
    const Cells intruders = arena_.flood(only(centre), attackers_);
    // A capture at a gate might call for two answers at once.
    if ((arena_.beside(intruders) & empty_ & touchesWall_) == 0) spoilers = intruders;
  });
  return spoilers;
}

// A chain is doomed if it is shut in with room for one eye at most. The attacker then fills all
// else from the outside, and a seki needs room too.
std::optional<Verdict> Siege::death() {
  Cells doomed = 0;
  Cells zone = 0;
  Cells inside = 0;
  Cells space = 0;
  Cells hopeful = 0;
  for (Cells left = survivors_; left != 0;) {
    const Cells chain = arena_.flood(lowest(left), defenders_);
    left &= ~chain;
    if ((chain & inside) == 0) {
      Cells pairs = 0;
      inside = enclose(chain, pairs);
      space = eyeSpaceIn(inside);
      reach_ |= inside;
      eyeSpace_ |= space;
      if ((inside & arena_.rooted(game_.defender())) == 0) {
        freeGates_ &= ~pairs;
        zone |= pairs;
      }
    }
    const std::optional<Cells> spoilers = spoilersOf(space & ~chain);
    if (!spoilers || (inside & arena_.rooted(game_.defender())) != 0) {
      hopeful |= chain & survivors_;
    } else {
      doomed |= inside;
      zone |= *spoilers | ((chain & space) != 0 ? chain : 0);
    }
  }
  if (game_.isEnough(hopeful)) return std::nullopt;
  return Verdict{game_.attacker(), anchored(arena_, state_, zone | supportOf(doomed | zone))};
}

}  // namespace yomi::solver::life
