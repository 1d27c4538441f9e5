#include "engine/go_game.hpp"

#include <algorithm>
#include <stdexcept>

#include "go/hash.hpp"
#include "trial/priors.hpp"

namespace yomi {
namespace {

constexpr float kRestrictedShare = 0.5F;

}  // namespace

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
      adviser_(previous.adviser_),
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
  // An adviser's list depends on the last moves too.
  if (adviser_ != nullptr) state = scramble(state + recentPoints(board_));
  return board_.hash() ^ state;
}

void GoGame::listOptions(std::vector<search::Option<Move>>& options) const {
  if (adviser_ != nullptr) {
    adviser_->advise(board_, previous_ == nullptr, options);
  } else {
    const Priors priors(board_);
    board_.legalPoints().forEach([&](Point point) {
      options.push_back({Move(point), priors.of(point)});
    });
    options.push_back({Move::pass(), Priors::kPass});
  }
  if (!firstMoves_.empty()) keepFirstMoves(options);
}

void GoGame::keepFirstMoves(std::vector<search::Option<Move>>& options) const {
  std::erase_if(options, [&](const search::Option<Move>& option) {
    return std::ranges::find(firstMoves_, option.move) == firstMoves_.end() || !allows(option.move);
  });
  if (options.empty()) options.push_back({Move::pass(), 1});
  if (adviser_ == nullptr) return;
  // The user wants to hear about these moves, however unlikely the adviser finds them.
  for (auto& option : options) {
    option.prior = std::max(option.prior, kRestrictedShare / static_cast<float>(options.size()));
  }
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
