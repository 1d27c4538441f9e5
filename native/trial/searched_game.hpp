// One trial of the `search:N` policy: each move is chosen by a fresh search, and one
// tactical playout finishes the game. It can pause at any batch and go on later.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "parallel/threads.hpp"
#include "trial/move_search.hpp"

namespace yomi {

struct SearchPolicy {
  // The search's 32-bit sums of scores have room for this many.
  static constexpr std::uint32_t kMaxPlayouts = 100'000;

  std::uint32_t playouts;
  int truncation;  // how many moves are searched; 0 for all
};

class SearchedGame {
 public:
  SearchedGame(const Board& start, double komi, SearchPolicy policy, std::uint64_t seed,
               std::uint64_t index, PlayBatch play, Rules rules = {});

  // Returns the score once the game is over.
  std::optional<std::int16_t> advance(const Slice& slice);

 private:
  bool isSearchingOver() const;

  Board start_;
  Board board_;
  double komi_;
  SearchPolicy policy_;
  std::uint64_t trialSeed_;
  PlayBatch play_;
  Rules rules_;
  std::vector<Move> moves_;
  std::unique_ptr<MoveSearch> search_;
};

}  // namespace yomi
