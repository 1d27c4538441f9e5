#include "engine/network_evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <forward_list>

#include "engine/settlement.hpp"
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
// The ownership from which a point is settled. A rough network is seldom as sure as a strong one.
constexpr float kSure = 0.9F;
constexpr float kRoughlySure = 0.6F;

// The `most - 1` likeliest points and a pass, the likeliest first.
void rank(const Position& position, const evaluation::Evaluation::Policy& policy, std::size_t most,
          GoGame::Options& options) {
  options.clear();
  position.legalPoints().forEach([&](Point point) {
    options.push_back({Move(point), policy.points[position.board().size().placeOf(point)]});
  });
  const auto isLikelier = [](const auto& a, const auto& b) {
    return a.prior != b.prior ? a.prior > b.prior : a.move.index() < b.move.index();
  };
  const auto end =
      options.begin() + static_cast<std::ptrdiff_t>(std::min(most - 1, options.size()));
  std::partial_sort(options.begin(), end, options.end(), isLikelier);
  options.erase(end, options.end());
  const search::Option<Move> pass{Move::pass(), policy.pass};
  options.insert(std::ranges::lower_bound(options, pass, isLikelier), pass);
}

// The last two moves, and the stones round the last as it found them.
std::optional<std::uint64_t> likenessOf(const Position& position) {
  constexpr int kReach = 2;
  if (position.previous() == nullptr || position.lastMove().isPass()) return std::nullopt;
  const Board& before = position.previous()->board();
  const Point point = position.lastMove().point();
  std::uint64_t hash = extendHash(point.index(), position.previous()->lastMove().index());
  hash = extendHash(hash, before.ko() ? before.ko()->index() + 1 : 0);
  hash = extendHash(hash, static_cast<std::uint64_t>(before.toPlay()));
  for (const Bitboard* stones : {&before.own(), &before.enemy(), &before.inAtari()}) {
    std::uint64_t window = 0;
    for (int y = std::max(point.y() - kReach, 0); y <= std::min(point.y() + kReach, kMaxSide - 1);
         ++y) {
      window = (window << 5) | (((stones->rows[y] << kReach) >> point.x()) & 0b11111);
    }
    hash = extendHash(hash, window);
  }
  return hash;
}

// After two passes the players lift the dead stones, or play on if they disagree. A network that
// saw the passes would count every stone as alive, so it is asked about the board alone.
bool isPassedOut(const Position& position) {
  return position.passesInARow() > 0 && position.previous()->passesInARow() > 0;
}

search::Tally blend(const evaluation::Evaluation& opinion, double komi,
                    const search::rave::GameTally& games) {
  if (opinion.overrulesPlayouts)
    return search::Tally::ofMeans(1, opinion.value, opinion.lead + komi);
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
    describe(*leaves[i], opinions[i], games[i], evaluations[i]);
  }
  addOwnership(opinions, leaves.front()->board().size());
}

search::puct::Evaluation<Move> NetworkEvaluator::evaluateRoot(const GoGame& game) {
  const std::vector<evaluation::Evaluation> opinions = ask(std::array{&game});
  search::puct::Evaluation<Move> result;
  describe(game, opinions.front(), {}, result);
  addOwnership(opinions, game.board().size());
  return result;
}

// Two lines share a node only if the network can't tell them apart either.
std::uint64_t NetworkEvaluator::keyOf(const GoGame& game) const {
  return extendHash(game.key(), network_.keyOf(game.position()));
}

std::vector<evaluation::Evaluation> NetworkEvaluator::ask(std::span<const GoGame* const> games) {
  std::forward_list<Position> bare;
  std::vector<const Position*> positions(games.size());
  std::ranges::transform(games, positions.begin(), [&](const GoGame* game) {
    const Position& position = game->position();
    return isPassedOut(position) ? &bare.emplace_front(position.withoutPast()) : &position;
  });
  std::vector<evaluation::Evaluation> opinions(games.size());
  network_.evaluate(positions, terms_.seed, opinions);
  for (std::size_t i = 0; i < games.size(); ++i) {
    const std::optional<double> lead = countedLead(games[i]->position(), opinions[i]);
    if (!lead) continue;
    opinions[i].lead = *lead;
    opinions[i].value = static_cast<float>(halfWinsOf(0, -*lead)) / 2;
    opinions[i].overrulesPlayouts = true;
  }
  return opinions;
}

// With dame left, a strong network may see a connection that is still owed, so then it is
// overruled only by a fraction of a point.
std::optional<double> NetworkEvaluator::countedLead(const Position& position,
                                                    const evaluation::Evaluation& opinion) const {
  const bool isOver = isPassedOut(position);
  if (isOver && !position.rules().isFriendly) return leadAsItStands(position);
  const bool isRough = network_.backEnd().isRough();
  if (isRough && !isKnownToRoughNetwork(position.board().size())) return {};
  const auto settled = settlementOf(position, opinion.ownership, isRough ? kRoughlySure : kSure);
  if (!settled) return {};
  const bool isTrusted = isOver && (isRough || std::abs(settled->lead - opinion.lead) < 1);
  return !settled->hasDame || isTrusted ? std::optional(settled->lead) : std::nullopt;
}

// All in one call, so that they fill the kernel's lanes.
std::vector<search::rave::GameTally> NetworkEvaluator::playOut(
    std::span<const GoGame* const> leaves, std::uint64_t firstIndex) {
  const int perLeaf = playoutsPerLeaf(leaves.front()->board().size());
  std::vector<const Board*> starts;
  for (const GoGame* leaf : leaves) starts.insert(starts.end(), perLeaf, &leaf->board());
  std::vector<search::rave::Evaluation<GoGame>> games(starts.size());
  playouts_.evaluate(starts, firstIndex * perLeaf, games);
  std::vector<search::rave::GameTally> sums(leaves.size());
  for (std::size_t i = 0; i < games.size(); ++i) sums[i / perLeaf] += games[i].outcome;
  return sums;
}

int NetworkEvaluator::playoutsPerLeaf(BoardSize size) const {
  return network_.backEnd().isRough() ? playoutsBesideNetwork(size) : 0;
}

void NetworkEvaluator::describe(const GoGame& game, const evaluation::Evaluation& opinion,
                                const search::rave::GameTally& games,
                                search::puct::Evaluation<Move>& result) const {
  result.outcome = blend(opinion, terms_.komi, games);
  result.doubt.reset();
  if (opinion.doubt) result.doubt = {opinion.doubt->value, opinion.doubt->lead};
  result.likeness = game.isRoot() ? std::nullopt : likenessOf(game.position());
  result.expansion.key = keyOf(game);

  // Optimism finds refutations sooner. At the root it would only waste visits on long shots.
  const bool isOptimistic = opinion.optimisticPolicy && !game.isRoot();
  GoGame::Options& options = result.expansion.options;
  rank(game.position(), isOptimistic ? *opinion.optimisticPolicy : opinion.policy,
       game.isRoot() ? Move::kIndexCount : kShortList, options);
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
      static_cast<int>(kGamesPerOpinion * (1 - kPlayoutShare * playoutsPerLeaf(size)));
  Ownership::Counts counts{};
  for (const evaluation::Evaluation& opinion : opinions) {
    for (int place = 0; place < size.points(); ++place) {
      counts[place] += rounded(opinion.ownership[place] * static_cast<float>(games));
    }
  }
  terms_.ownership->add(counts, games * std::ssize(opinions));
}

}  // namespace yomi
