#include "solver/life/game.hpp"

namespace yomi::solver::life {

Game::Game(const Problem& problem, const Stakes& stakes)
    : arena_(problem),
      defender_(problem.owner),
      start_{State::of(problem.board, arena_), arena_.cellsOf(stakes.group)},
      enough_(stakes.enough),
      threatsEndWithGame_(stakes.threatsEndWithGame) {
  const Bitboard& defenders = problem.board.stones(defender_);
  const Bitboard target = problem.targets.empty()
                              ? Bitboard{}
                              : Bitboard::of(problem.targets[0]).floodWithin(defenders);
  const Bitboard others = stakes.group - target;
  if (problem.targets.size() > 1 || enough_ < 1 || stakes.group.count() < enough_ ||
      (others - defenders).any() ||
      countOf(arena_.cellsOf(others) & arena_.playable()) != others.count()) {
    throw std::invalid_argument("the group must be enough of its owner's stones, in the region");
  }
  if ((problem.deadEnds - problem.board.emptyPoints()).any())
    throw std::invalid_argument("a dead end must be an empty point");
  if (!target.any()) return;
  if ((target - stakes.group).any() || others.count() >= enough_)
    throw std::invalid_argument("a target must be a chain that the group can't do without");
  surplusOfFirstCell_ = target.count() - 1;
}

// A stone at a dead end whose only liberties lie beyond it.
bool Game::isFutile(const State& state, Move move) const {
  const Step step = arena_.stepOf(move);
  const Cells deadEnds = arena_.rooted(attacker()) & ~arena_.rooted(defender_);
  return step != kPass && (deadEnds & state.empty(arena_) & only(step)) != 0 &&
         !state.afterStone(arena_, step);
}

Situation Game::after(std::span<const Move> moves, Threats threats) const {
  Situation now{start_.state, start_.survivors, threats};
  for (const Move move : moves) {
    now.state = now.state.afterGiven(arena_, isFutile(now.state, move) ? Move::pass() : move);
    now.survivors &= now.state.stones(defender_);
  }
  now.state.passes = 0;
  return now;
}

std::optional<Situation> Game::afterPass(const Situation& now) const {
  const bool endsThreats = (now.lastsOnce() && isBanned(now)) || now.state.passes > 0;
  Situation next{now.state.afterPass(), now.survivors,
                 endsThreats ? Threats::Nobodys : now.threats};
  const bool isAttackers = now.state.toPlay != defender_;
  const bool waits = isAttackers && threatsEndWithGame_ && next.threats < Threats::Nobodys;
  // Otherwise the defender would pass back, and nothing would have changed.
  if (isAttackers && !waits && !isBanned(now)) return std::nullopt;
  next.state.passes = waits ? 1 : 0;
  return next;
}

}  // namespace yomi::solver::life
