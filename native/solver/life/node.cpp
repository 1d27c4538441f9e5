#include "solver/life/node.hpp"

#include "solver/life/zone.hpp"

namespace yomi::solver::life {
namespace {

void join(Proof& all, const Proof& part) {
  all.zone |= part.zone;
  all.size += part.size;
  all.usesEscape |= part.usesEscape;
  all.needsThreats |= part.needsThreats;
  all.restsOn = std::min(all.restsOn, part.restsOn);
}

}  // namespace

void Node::open(const Game& game, const Situation& situation) {
  game_ = &game;
  situation_ = situation;
  mustPlay_ = points_ = situation.state.empty(game.arena()) & game.arena().playable();
  legal_ = refuted_ = {};
  explainedIllegal_ = 0;
  leansOnPath_ = false;
  idle_.reset();
  winningStep_ = kNoStep;
  Steps{points_, true}.forEach([&](Step step) {
    const std::optional<Situation> next = game.after(situation, step);
    if (!next) return;
    children_[step].situation = *next;
    children_[step].key = next->key();
    legal_.add(step);
  });
}

Proof Node::beforeMove(Step step, Proof proof) const {
  const Arena& arena = game_->arena();
  const State& state = situation_.state;
  const State& next = children_[step].situation.state;
  const bool isWinners = proof.winner == state.toPlay;
  if (step == kPass) {
    if (!isWinners) return proof;
    proof.needsThreats |= state.ko != kNoStep || state.toPlay == game_->attacker();
    if (state.ko != kNoStep) proof.zone |= zoneOfIllegal(arena, state, state.ko);
    return proof;
  }
  proof.needsThreats |= step == state.ko;
  // A repetition needs the move to capture nothing more, and threats would lapse over any new ko.
  const bool needsSameCaptures = proof.restsOn != Proof::kNoPath ||
                                 (isWinners && proof.needsThreats && situation_.lastsOnce());
  if (needsSameCaptures)
    proof.zone = anchored(arena, next, proof.zone | only(step) | arena.neighbours(step));
  const bool isIdle = !isWinners && (proof.zone & only(step)) == 0 && next.own == state.enemy;
  if (!isIdle) proof.zone = zoneBefore(arena, state, step, next, proof.zone);
  return proof;
}

void Node::learn(Step step, const Proof& proof) {
  if (winningStep_ != kNoStep) return;
  const Proof before = beforeMove(step, proof);
  if (proof.winner == situation_.state.toPlay) {
    winningStep_ = step;
    proof_ = before;
    ++proof_.size;
    return;
  }
  children_[step].refutation = before;
  refuted_.add(step);
  if (before.restsOn != Proof::kNoPath) {
    leansOnPath_ = true;
  } else if (step == kPass || (before.zone & only(step)) == 0) {
    // One that rules out nothing more would only widen the zone.
    if (idle_ && (mustPlay_ & ~before.zone) == 0) return;
    mustPlay_ &= before.zone;
    if (idle_) {
      join(*idle_, before);
    } else {
      idle_ = before;
    }
  }
}

bool Node::doesPassChangeThreats() const {
  const Situation& next = children_[kPass].situation;
  return next.threats != situation_.threats || next.state.passes > 0;
}

const Proof& Node::refutationOf(Step step) {
  Proof& refutation = children_[step].refutation;
  if (step != kPass && ((legal_.cells | explainedIllegal_) & only(step)) == 0) {
    explainedIllegal_ |= only(step);
    refutation = {{},
                  zoneOfIllegal(game_->arena(), situation_.state, step),
                  step == situation_.state.ko,
                  Proof::kNoPath,
                  0};
  }
  return refutation;
}

// The defender answers a move elsewhere with a pass. So the attacker has lost once some zone holds
// the refutations of all of its own points.
Cells Node::closure() {
  Cells zone = points_;
  forEachCell(refuted_.cells, [&](Step cell) {
    const Cells own = children_[cell].refutation.zone & points_;
    if (countOf(own) < countOf(zone)) zone = own;
  });
  const Cells settled = refuted_.cells | (points_ & ~legal_.cells);
  for (Cells done = 0; (zone & settled & ~done) != 0;) {
    const Cells added = zone & settled & ~done;
    done |= added;
    forEachCell(added, [&](Step cell) { zone |= refutationOf(cell).zone & points_; });
  }
  return zone;
}

Steps Node::review() {
  if (winningStep_ != kNoStep) return {};
  const Color mover = situation_.state.toPlay;
  const bool canClose = !idle_ && !leansOnPath_ && mover == game_->attacker();
  const Steps needed{canClose ? closure() : mustPlay_,
                     legal_.hasPass && (!idle_ || doesPassChangeThreats())};
  const Steps open{needed.cells & legal_.cells & ~refuted_.cells,
                   needed.hasPass && !refuted_.hasPass};
  if (!open.isEmpty()) return open;

  proof_ = idle_.value_or(Proof{});
  proof_.winner = opponent(mover);
  needed.forEach([&](Step step) { join(proof_, refutationOf(step)); });
  if (refuted_.isEmpty())
    proof_.zone |= anchored(game_->arena(), situation_.state, situation_.survivors);
  return {};
}

}  // namespace yomi::solver::life
