#include "engine/searched_game.hpp"

#include "engine/tunings.hpp"

namespace yomi {
namespace {

// Over eight times what the nodes can take on 19x19, so the budget never shapes the tree. If it
// did, results would depend on the size of the platform's types.
constexpr std::size_t kBytesPerPlayout = std::size_t{64} << 10;
constexpr std::size_t kBaseBytes = std::size_t{1} << 20;

}  // namespace

SearchedGame::SearchedGame(const Board& start, double komi, SearchPolicy policy, std::uint64_t seed,
                           std::uint64_t index)
    : start_(start),
      board_(start),
      komi_(komi),
      policy_(policy),
      trialSeed_(scramble(scramble(seed) + index * kGoldenStep)) {}

std::optional<std::int16_t> SearchedGame::advance(const Slice& slice) {
  while (!isSearchingOver()) {
    if (!search_) beginMove();
    search_->run(policy_.playouts, slice);
    if (search_->visits() < policy_.playouts) return std::nullopt;
    moves_.push_back(search_->summary().candidates(1, 1).front().variation.front());
    board_.play(moves_.back());
    search_.reset();
  }
  // After two passes too: the playout is what takes the dead stones off.
  const Playout finish{&board_, TrialStream::of(trialSeed_, 0)};
  std::int16_t score = 0;
  supportedKernels().front().play({Policy::Tactical, {&finish, 1}, {&score, 1}, {}});
  return score;
}

bool SearchedGame::isSearchingOver() const {
  const auto played = static_cast<int>(moves_.size());
  if (played >= 2 && moves_[played - 1].isPass() && moves_[played - 2].isPass()) return true;
  return played >= kMovesPerPoint * start_.size().points() ||
         (policy_.truncation > 0 && played >= policy_.truncation);
}

void SearchedGame::beginMove() {
  const search::Settings settings{kSearchPolicyTuning, search::Parallelism::Tree,
                                  kBaseBytes + kBytesPerPlayout * policy_.playouts,
                                  scoreSpread(start_.size())};
  evaluator_ = std::make_unique<PlayoutEvaluator>(
      Terms{Policy::Tactical, komi_, trialSeed_ + 1 + moves_.size()});
  search_ =
      std::make_unique<search::Search<GoGame>>(settings, 1, GoGame(start_, moves_), *evaluator_);
}

}  // namespace yomi
