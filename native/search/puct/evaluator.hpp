// What selection by PUCT needs: a judge that gives a leaf's value and its priors together.
#pragma once

#include <span>

#include "search/game.hpp"
#include "search/tally.hpp"

namespace yomi::search::puct {

template <class Move>
struct Evaluation {
  Tally outcome;              // of one visit
  Expansion<Move> expansion;  // its priors are probabilities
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

  // For a state that is no visit's leaf: the root, or one on a restored line.
  virtual Expansion<typename G::Move> expansionOf(const G& game) = 0;
};

}  // namespace yomi::search::puct
