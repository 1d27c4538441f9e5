// One trial of the `search:N` policy, version 1: each move is chosen by a fresh single-threaded
// search, and one tactical playout finishes the game. It can pause at any batch and go on later.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/playout_evaluator.hpp"
#include "search/search.hpp"

namespace yomi {

struct SearchPolicy {
  std::uint32_t playouts;
  int truncation;  // how many moves are searched; 0 for all
};

class SearchedGame {
 public:
  SearchedGame(const Board& start, double komi, SearchPolicy policy, std::uint64_t seed,
               std::uint64_t index);

  // The slice must have one thread. Returns the score once the game is over.
  std::optional<std::int16_t> advance(const Slice& slice);

 private:
  bool isSearchingOver() const;
  void beginMove();

  Board start_;
  Board board_;
  double komi_;
  SearchPolicy policy_;
  std::uint64_t trialSeed_;
  std::vector<Move> moves_;
  std::unique_ptr<PlayoutEvaluator> evaluator_;
  std::unique_ptr<search::Search<GoGame>> search_;
};

}  // namespace yomi
