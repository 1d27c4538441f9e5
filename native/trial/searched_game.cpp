#include "trial/searched_game.hpp"

#include <algorithm>

namespace yomi {

SearchedGame::SearchedGame(const Board& start, double komi, SearchPolicy policy, std::uint64_t seed,
                           std::uint64_t index, PlayBatch play, Rules rules)
    : start_(start),
      board_(start),
      komi_(komi),
      policy_(policy),
      trialSeed_(scramble(scramble(seed) + index * kGoldenStep)),
      play_(play),
      rules_(rules) {}

std::optional<std::int16_t> SearchedGame::advance(const Slice& slice) {
  while (!isSearchingOver()) {
    const std::uint64_t moveSeed = trialSeed_ + 1 + moves_.size();
    if (!search_)
      search_ = std::make_unique<MoveSearch>(start_, moves_, komi_, moveSeed, play_, rules_);
    while (const auto left = static_cast<int>(policy_.playouts - search_->playouts())) {
      if (slice.isOver()) return std::nullopt;
      search_->playBatch(std::min(left, MoveSearch::kBatch));
    }
    moves_.push_back(search_->bestMove());
    board_.play(moves_.back());
    search_.reset();
  }
  // After two passes too: the playout is what takes the dead stones off.
  const Playout finish{&board_, TrialStream::of(trialSeed_, 0)};
  std::int16_t score = 0;
  play_({Policy::Tactical, {&finish, 1}, {&score, 1}, {}, {}, rules_});
  return score;
}

bool SearchedGame::isSearchingOver() const {
  const auto played = static_cast<int>(moves_.size());
  if (played >= 2 && moves_[played - 1].isPass() && moves_[played - 2].isPass()) return true;
  return played >= kMovesPerPoint * start_.size().points() ||
         (policy_.truncation > 0 && played >= policy_.truncation);
}

}  // namespace yomi
