#include "engine/go_game.hpp"

#include <algorithm>
#include <stdexcept>

#include "go/hash.hpp"

namespace yomi {

GoGame::GoGame(const Board& start, std::span<const Move> moves, std::vector<Move> firstMoves)
    : board_(start), firstMoves_(std::move(firstMoves)) {
  for (const Move move : moves) {
    if (!board_.isLegal(move)) throw std::invalid_argument("a move of the game is illegal");
    earlierBoards_.push_back(board_.hash());
    play(move);
  }
  std::ranges::sort(earlierBoards_);
  passes_ = std::min(passes_, 1);
}

GoGame::GoGame(const GoGame& previous, Move move)
    : board_(previous.board_),
      previous_(&previous),
      movesPlayed_(previous.movesPlayed_),
      passes_(previous.passes_) {
  play(move);
}

void GoGame::play(Move move) {
  board_.play(move);
  ++movesPlayed_;
  passes_ = move.isPass() ? passes_ + 1 : 0;
}

GoGame GoGame::after(Move move) const { return {*this, move}; }

// The move count gives the side to move, and keeps the graph free of cycles.
std::uint64_t GoGame::key() const {
  const auto ko = static_cast<std::uint64_t>(board_.ko() ? board_.ko()->index() + 1 : 0);
  const auto moves = static_cast<std::uint64_t>(movesPlayed_);
  std::uint64_t state = scramble((moves << 16) | (ko << 2) | static_cast<unsigned>(passes_));
  for (const Move move : firstMoves_) state = scramble(state + kGoldenStep + move.index());
  return board_.hash() ^ state;
}

void GoGame::listOptions(std::vector<search::Option<Move>>& options) const {
  const Priors priors(board_);
  if (!firstMoves_.empty()) return listFirstMoves(priors, options);
  board_.legalPoints().forEach([&](Point point) {
    options.push_back({Move(point), priors.of(point)});
  });
  options.push_back({Move::pass(), Priors::kPass});
}

void GoGame::listFirstMoves(const Priors& priors,
                            std::vector<search::Option<Move>>& options) const {
  const auto isListed = [&](Move move) {
    return std::ranges::find(firstMoves_, move) != firstMoves_.end();
  };
  board_.legalPoints().forEach([&](Point point) {
    if (isListed(Move(point)) && allows(Move(point)))
      options.push_back({Move(point), priors.of(point)});
  });
  if (options.empty() || isListed(Move::pass())) options.push_back({Move::pass(), Priors::kPass});
}

bool GoGame::allows(Move move) const {
  if (move.isPass()) return true;
  const std::uint64_t hash = board_.hashAfter(move.point());
  const GoGame* state = this;
  for (; state->previous_ != nullptr; state = state->previous_) {
    if (state->previous_->board_.hash() == hash) return false;
  }
  return !std::ranges::binary_search(state->earlierBoards_, hash);
}

}  // namespace yomi
