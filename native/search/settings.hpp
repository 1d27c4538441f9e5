#pragma once

#include <cstddef>
#include <cstdint>

namespace yomi::search {

// The constants of the tree policy. urgency.hpp shows how they combine.
struct Tuning {
  float exploration;
  float rootBreadth;  // keeps a steady share of visits for the second-best moves at the root
  float priorBonus;
  float parentWeight;  // how many visits' worth of the parent's value a new move starts with
  float raveLimit;     // how many visits all-moves-as-first results can be worth; 0 turns RAVE off
  float virtualLoss;   // what share of a lost game each playout in flight counts as
  float scoreShare;    // the score's share of a move's value in an even game
  float decidedShare;  // and in a game that is decided
  int visitsToExpand;
  int batchSize;
  // If this is set, priors are probabilities, and it replaces the first three.
  float policyExploration = 0;
  float firstPlayPenalty = 0;  // how much worse than its parent an untried move is taken to be

  constexpr bool operator==(const Tuning&) const = default;
};

enum class Parallelism : std::uint8_t {
  Tree,          // one tree; each thread selects, simulates and backs up its own batches
  Root,          // a tree per thread, added together in reports
  Leaf,          // one thread selects; every thread simulates each leaf
  Block,         // a tree per block of lanes, which all simulate that tree's leaf
  Reproducible,  // one tree, changed in a fixed order while simulations overlap
};

struct Settings {
  Tuning tuning;
  Parallelism parallelism = Parallelism::Tree;
  std::size_t memoryBytes = 0;
  float scoreSpread = 1;  // about one standard deviation of a simulated game's score
  int resolution = 1;     // in how many parts the evaluator counts a half win and a point

  constexpr bool operator==(const Settings&) const = default;
};

// A root move that must get at least this share of the most visited move's playouts, however bad it
// looks. It is how the move played in a game gets a fair hearing.
template <class Move>
struct Focus {
  Move move;
  float share;
};

}  // namespace yomi::search
