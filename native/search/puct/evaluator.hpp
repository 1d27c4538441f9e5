// What selection by PUCT needs: a judge that gives a leaf's value and its priors together.
#pragma once

#include <optional>
#include <span>

#include "search/game.hpp"
#include "search/tally.hpp"

namespace yomi::search::puct {

template <class Move>
struct Evaluation {
  struct Doubt {
    float value;
    float score;
  };

  Tally outcome;                 // of one visit
  Expansion<Move> expansion;     // its priors are probabilities, the highest first
  std::optional<Doubt> doubt{};  // the outcome's standard errors
  // The same for states in which the judge may well make the same mistake.
  std::optional<std::uint64_t> likeness{};
};

// It is never called in the middle of a descent, or under a lock.
template <Game G>
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // Called from many threads at once. The result for `leaves[i]` must depend on nothing but that
  // leaf and its place in the random stream, `firstIndex + i`.
  virtual void evaluate(std::span<const G* const> leaves, std::uint64_t firstIndex,
                        std::span<Evaluation<typename G::Move>> evaluations) = 0;

  // The root is no visit's leaf.
  virtual Evaluation<typename G::Move> evaluateRoot(const G& game) = 0;

  // The key of the state's expansion, which is quick to find.
  virtual std::uint64_t keyOf(const G& game) const = 0;
};

}  // namespace yomi::search::puct
