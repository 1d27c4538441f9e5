#include "engine/network_evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "engine/tunings.hpp"
#include "go/hash.hpp"

namespace yomi {
namespace {

// Below the root, a node has this many moves. It is some ten times smaller for it on 19x19.
constexpr std::size_t kShortList = 32;
// The user wants to hear about the moves that they chose, however unlikely the network finds them.
constexpr float kRestrictedShare = 0.5F;
// Ownership is counted in games. An opinion with no playouts beside it is worth this many.
constexpr int kGamesPerOpinion = 32;

// A pass, and then the `most - 1` likeliest points. A shorter list is the start of a longer one.
void rank(const Board& board, const evaluation::Evaluation& opinion, std::size_t most,
          GoGame::Options& options) {
  options.assign({{Move::pass(), opinion.passPrior}});
  board.legalPoints().forEach([&](Point point) {
    options.push_back({Move(point), opinion.priors[board.size().placeOf(point)]});
  });
  const auto end = options.begin() + static_cast<std::ptrdiff_t>(std::min(most, options.size()));
  std::partial_sort(options.begin() + 1, end, options.end(), [](const auto& a, const auto& b) {
    return a.prior != b.prior ? a.prior > b.prior : a.move.index() < b.move.index();
  });
  options.erase(end, options.end());
}

search::Tally blend(const evaluation::Evaluation& opinion, double komi,
                    const search::rave::GameTally& games) {
  const double networkShare = 1 - kPlayoutShare * games.visits;
  return search::Tally::ofMeans(
      1, networkShare * opinion.value + kPlayoutShare * games.halfWins / 2,
      networkShare * (opinion.lead + komi) + kPlayoutShare * static_cast<double>(games.score));
}

int rounded(float value) { return static_cast<int>(value + std::copysign(0.5F, value)); }

}  // namespace

void NetworkEvaluator::evaluate(std::span<const GoGame* const> leaves, std::uint64_t firstIndex,
                                std::span<search::puct::Evaluation<Move>> evaluations) {
  const std::vector<evaluation::Evaluation> opinions = ask(leaves);
  const std::vector<search::rave::GameTally> games = playOut(leaves, firstIndex);
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    evaluations[i].outcome = blend(opinions[i], terms_.komi, games[i]);
    expand(*leaves[i], opinions[i], evaluations[i].expansion);
  }
  addOwnership(opinions, leaves.front()->board().size());
}

search::Expansion<Move> NetworkEvaluator::expansionOf(const GoGame& game) {
  search::Expansion<Move> expansion;
  expand(game, ask(std::array{&game}).front(), expansion);
  return expansion;
}

std::vector<evaluation::Evaluation> NetworkEvaluator::ask(std::span<const GoGame* const> games) {
  std::vector<const Position*> positions(games.size());
  std::ranges::transform(games, positions.begin(),
                         [](const GoGame* game) { return &game->position(); });
  std::vector<evaluation::Evaluation> opinions(games.size());
  network_.evaluate(positions, terms_.seed, opinions);
  return opinions;
}

// All in one call, so that they fill the kernel's lanes.
std::vector<search::rave::GameTally> NetworkEvaluator::playOut(
    std::span<const GoGame* const> leaves, std::uint64_t firstIndex) {
  const int perLeaf = playoutsBesideNetwork(leaves.front()->board().size());
  std::vector<const Board*> starts;
  for (const GoGame* leaf : leaves) starts.insert(starts.end(), perLeaf, &leaf->board());
  std::vector<search::rave::Evaluation<GoGame>> games(starts.size());
  playouts_.evaluate(starts, firstIndex * perLeaf, games);
  std::vector<search::rave::GameTally> sums(leaves.size());
  for (std::size_t i = 0; i < games.size(); ++i) sums[i / perLeaf] += games[i].outcome;
  return sums;
}

void NetworkEvaluator::expand(const GoGame& game, const evaluation::Evaluation& opinion,
                              search::Expansion<Move>& expansion) const {
  // Two lines share a node only if the network can't tell them apart either.
  expansion.key = extendHash(game.key(), network_.keyOf(game.position()));
  GoGame::Options& options = expansion.options;
  rank(game.board(), opinion, game.isRoot() ? Move::kIndexCount : kShortList, options);
  if (!game.isRestricted()) return;
  game.keepFirstMoves(options);
  for (auto& option : options) {
    option.prior = std::max(option.prior, kRestrictedShare / static_cast<float>(options.size()));
  }
}

void NetworkEvaluator::addOwnership(std::span<const evaluation::Evaluation> opinions,
                                    BoardSize size) const {
  if (terms_.ownership == nullptr) return;
  const auto games =
      static_cast<int>(kGamesPerOpinion * (1 - kPlayoutShare * playoutsBesideNetwork(size)));
  Ownership::Counts counts{};
  for (const evaluation::Evaluation& opinion : opinions) {
    for (int place = 0; place < size.points(); ++place) {
      counts[place] += rounded(opinion.ownership[place] * static_cast<float>(games));
    }
  }
  terms_.ownership->add(counts, games * std::ssize(opinions));
}

}  // namespace yomi
