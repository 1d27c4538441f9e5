#include "engine/go_game.hpp"

#include <algorithm>

#include "go/hash.hpp"
#include "trial/priors.hpp"

namespace yomi {
namespace {

// As low a prior as for filling an eye.
constexpr float kSuicide = -8;

}  // namespace

// The move count gives the side to move, and keeps the graph free of cycles.
std::uint64_t GoGame::key() const {
  const std::uint64_t ko = board().ko() ? board().ko()->index() + 1 : 0;
  const std::uint64_t moves = position_.movesPlayed();
  std::uint64_t key =
      extendHash(board().hash(), (moves << 16) | (ko << 2) | position_.passesInARow());
  // Two ways to one board may differ in their prisoners.
  if (position_.rules().scoring == Scoring::Territory) {
    key = extendHash(key, static_cast<std::uint64_t>(board().extraBlackStones()));
  }
  for (const Move move : firstMoves_) key = extendHash(key, move.index());
  return key;
}

void GoGame::listOptions(Options& options) const {
  const Priors priors(board());
  board().legalPoints().forEach([&](Point point) {
    options.push_back({Move(point), priors.of(point)});
  });
  if (position_.rules().allowsSuicide) {
    board().suicides().forEach([&](Point point) { options.push_back({Move(point), kSuicide}); });
  }
  options.push_back({Move::pass(), Priors::kPass});
  if (isRestricted()) keepFirstMoves(options);
}

void GoGame::keepFirstMoves(Options& options) const {
  std::erase_if(options, [&](const search::Option<Move>& option) {
    return std::ranges::find(firstMoves_, option.move) == firstMoves_.end() || !allows(option.move);
  });
  if (options.empty()) options.push_back({Move::pass(), 1});
}

}  // namespace yomi
