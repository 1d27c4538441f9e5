// What a search is told, whichever way it selects.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yomi::search {

enum class Parallelism : std::uint8_t {
  Tree,          // one tree; each thread selects, evaluates and backs up its own batches
  Root,          // a tree per thread, added together in reports
  Leaf,          // one thread selects; every thread evaluates a share of the batch
  Block,         // a tree per block of lanes, which all play out that tree's leaf
  Reproducible,  // one tree, changed in a fixed order while evaluations overlap
};

struct Settings {
  Parallelism parallelism = Parallelism::Tree;
  std::size_t memoryBytes = 0;
  float scoreSpread = 1;  // about one standard deviation of a random game's score
  int trees = 1;          // more for root and block parallelism
};

// A root move that must get at least this share of the most visited move's visits, however bad it
// looks. It is how the move played in a game gets a fair hearing.
template <class Move>
struct Focus {
  Move move;
  float share;
};

}  // namespace yomi::search
