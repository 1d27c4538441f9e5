#include "solver/life/siege.hpp"

#include "solver/benson.hpp"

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
  return Verdict{game_.defender(), safe.stones | (safe.eyes & attackers_),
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
    const Cells first = lowest(space & ~chain);
    const Cells others = space & ~chain & ~first;
    const bool hasRoom = hasSeveral(others) || (others & ~arena_.beside(first)) != 0;
    if (hasRoom || (inside & arena_.rooted(game_.defender())) != 0) {
      hopeful |= chain & survivors_;
    } else {
      doomed |= inside;
      zone |= chain;
    }
  }
  if (game_.isEnough(hopeful)) return std::nullopt;
  return Verdict{game_.attacker(), zone | supportOf(doomed | zone)};
}

}  // namespace yomi::solver::life
