// The parts that a search's reports are made of.
#pragma once

#include <vector>

#include "search/tally.hpp"

namespace yomi::search {

// An edge of the reported tree.
template <class Move>
struct Branch {
  int parent;  // an earlier branch, or -1 for the root
  Move move;
  Tally tally;
  float prior;
  float bonus;     // the exploration term and the prior, as selection adds them to the value
  int childCount;  // the visited moves below it, reported or not

  bool operator==(const Branch&) const = default;
};

template <class Move>
struct Candidate {
  Tally tally;
  std::vector<Move> variation;  // starts with the candidate's own move
};

}  // namespace yomi::search
