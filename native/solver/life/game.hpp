// Life and death as a game. The attacker wins by capturing so many of the group's stones that too
// few are left; the defender wins by holding out for ever.
#pragma once

#include <span>

#include "solver/state.hpp"

namespace yomi::solver::life {

// Who may retake a ko at once, from the best for the defender to the best for the attacker. Threats
// that are good "once" lapse when the other side, banned from a ko, has played elsewhere.
enum class Threats : std::uint8_t { Defenders, DefendersOnce, Nobodys, AttackersOnce, Attackers };

struct Situation {
  // Its count of passes is 1 while the attacker waits for the game to end.
  State state;
  Cells survivors = 0;  // the group's first stones, if they have never been captured
  Threats threats = Threats::Nobodys;

  bool lastsOnce() const {
    return threats == Threats::DefendersOnce || threats == Threats::AttackersOnce;
  }

  // The threats are left out, as most proofs hold whoever has them.
  std::uint64_t key() const { return state.hash() + survivors * kGoldenStep; }
};

struct Stakes {
  Bitboard group;
  int enough = 1;  // how many of its stones must survive
  // As under Japanese rules: once both sides have passed, nobody has a ko threat.
  bool threatsEndWithGame = false;
};

class Game {
 public:
  // The problem's target, if it has one, is a chain that the group can't do without. Throws
  // std::invalid_argument if the stakes don't fit the problem.
  Game(const Problem& problem, const Stakes& stakes);

  const Arena& arena() const { return arena_; }
  Color defender() const { return defender_; }
  Color attacker() const { return opponent(defender_); }

  // Where `moves` lead. Throws IllegalMove.
  Situation after(std::span<const Move> moves, Threats threats) const;

  // Nothing for an illegal move, leaving repetitions aside.
  std::optional<Situation> after(const Situation& now, Step step) const {
    if (step == kPass) return afterPass(now);
    if (step == now.state.ko && isBanned(now)) return std::nullopt;
    const std::optional<State> next = now.state.afterStone(arena_, step);
    if (!next) return std::nullopt;
    return Situation{*next, now.survivors & next->stones(defender_), now.threats};
  }

  bool isEnough(Cells survivors) const {
    return countOf(survivors) + ((survivors & only(0)) != 0 ? surplusOfFirstCell_ : 0) >= enough_;
  }

  std::optional<Color> koMaster(const Situation& now) const {
    if (now.threats == Threats::Nobodys) return std::nullopt;
    return now.threats < Threats::Nobodys ? defender_ : attacker();
  }

 private:
  bool isBanned(const Situation& now) const {
    return now.state.ko != kNoStep && koMaster(now) != now.state.toPlay;
  }

  bool isFutile(const State& state, Move move) const;
  std::optional<Situation> afterPass(const Situation& now) const;

  Arena arena_;
  Color defender_;
  Situation start_;
  int enough_;
  int surplusOfFirstCell_ = 0;  // a target is many stones in one cell
  bool threatsEndWithGame_;
};

}  // namespace yomi::solver::life
