// A question with two answers, as a game that one side wins.
#pragma once

#include <optional>
#include <span>

#include "solver/state.hpp"

namespace yomi::solver {

// Values are for the side to play. From kProven up they are proofs of a win, the quicker the
// higher; below it they are guesses, which only steer the search.
constexpr int kProven = 1000;
constexpr int kWin = kProven + 1000;

constexpr bool isProven(int value) { return value >= kProven || value <= -kProven; }

class Goal {
 public:
  Goal(const Arena& arena, std::optional<Color> pursuer, std::optional<Color> koMaster)
      : arena_(arena), pursuer_(pursuer), koMaster_(koMaster) {}
  virtual ~Goal() = default;

  // kWin or -kWin if the game is decided, and otherwise a guess.
  virtual int assess(const State& state) const = 0;
  // The moves that are worth trying first.
  virtual Cells favourites(const State& state) const = 0;
  // The cells whose moves are not mirror images of others.
  virtual Cells distinctMoves(std::span<const Step> /*path*/) const { return ~Cells{0}; }

  const Arena& arena() const { return arena_; }

  // The side that must reach its aim, by linking. Without one, a repetition is
  // illegal, and two passes end the game.
  std::optional<Color> pursuer() const { return pursuer_; }

  // The side that may retake a ko at once, as if it had played a threat.
  std::optional<Color> koMaster() const { return koMaster_; }

  // The pursuer gains by a pass only when that lifts a ko ban. Otherwise a pass back would repeat.
  bool mayPass(const State& state) const {
    return state.toPlay != pursuer_ || (state.ko != kNoStep && state.toPlay != koMaster_);
  }

  // Nothing for an illegal move, leaving repetitions aside.
  std::optional<State> after(const State& state, Step step) const {
    if (step == kPass) return underRules(state.afterPass());
    if (step == state.ko && state.toPlay != koMaster_) return std::nullopt;
    return state.afterStone(arena_, step);
  }

  State underRules(State state) const {
    if (pursuer_) state.passes = 0;
    return state;
  }

 private:
  const Arena& arena_;
  std::optional<Color> pursuer_;
  std::optional<Color> koMaster_;
};

}  // namespace yomi::solver
