#pragma once

#include "go/hash.hpp"
#include "search/report.hpp"

namespace yomi::test {

// A number that any change to a search's tree would change.
inline std::uint64_t signatureOf(const std::vector<search::Branch<Move>>& branches) {
  std::uint64_t signature = 0;
  for (const auto& branch : branches) {
    signature = scramble(signature + branch.move.index()) + branch.tally.visits +
                branch.tally.score / search::Tally::kUnit;
  }
  return signature % 1'000'000'000;
}

}  // namespace yomi::test
