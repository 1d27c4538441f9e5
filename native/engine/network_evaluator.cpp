#include "engine/network_evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engine/tunings.hpp"
#include "evaluation/back_end.hpp"
#include "go/hash.hpp"

namespace yomi {
namespace {

constexpr int kPartsPerPlayout = 2;

using Options = std::vector<search::Option<Move>>;

// A pass, and then the `most - 1` likeliest points. A shorter list is the start of a longer one.
void rank(const Board& board, const network::Opinion& opinion, std::size_t most, Options& options) {
  options.push_back({Move::pass(), opinion.pass});
  board.legalPoints().forEach([&](Point point) {
    options.push_back({Move(point), opinion.policy[board.size().placeOf(point)]});
  });
  const auto end = options.begin() + static_cast<std::ptrdiff_t>(std::min(most, options.size()));
  std::partial_sort(options.begin() + 1, end, options.end(), [](const auto& a, const auto& b) {
    return a.prior != b.prior ? a.prior > b.prior : a.move.index() < b.move.index();
  });
  options.erase(end, options.end());
}

int rounded(float value) { return static_cast<int>(value + std::copysign(0.5F, value)); }

}  // namespace

NetworkEvaluator::NetworkEvaluator(const network::Weights& weights, const Terms& terms,
                                   BoardSize size, std::size_t cacheBytes)
    : weights_(weights),
      terms_(terms),
      playouts_(terms),
      playoutsPerLeaf_(playoutsBesideNetwork(size)),
      cache_(std::max<std::size_t>(cacheBytes / sizeof(CachedPriors), 1)) {}

// The network's opinion fills the parts of an evaluation that the playouts leave.
void NetworkEvaluator::evaluate(std::span<const Board* const> leaves, std::uint64_t firstIndex,
                                std::span<search::Evaluation<GoGame>> evaluations) {
  std::vector<const Board*> starts;
  for (const Board* leaf : leaves) starts.insert(starts.end(), playoutsPerLeaf_, leaf);
  std::vector<search::Evaluation<GoGame>> games(starts.size());
  playouts_.evaluate(starts, firstIndex * playoutsPerLeaf_, games);

  const int parts = kResolution - kPartsPerPlayout * playoutsPerLeaf_;
  const auto inParts = [parts](float value) { return rounded(value * static_cast<float>(parts)); };
  Ownership::Counts counts{};
  network::Opinion opinion;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    if (i == 0 || leaves[i] != leaves[i - 1]) {
      opinion = opinionOf(*leaves[i]);
      remember(*leaves[i], opinion);
    }
    search::Tally sum{0, static_cast<std::uint32_t>(inParts(2 * opinion.blackWinRate(terms_.komi))),
                      inParts(opinion.score)};
    for (int game = 0; game < playoutsPerLeaf_; ++game) {
      const search::Tally& outcome = games[i * playoutsPerLeaf_ + game].outcome;
      sum += {0, kPartsPerPlayout * outcome.halfWins, kPartsPerPlayout * outcome.score};
    }
    evaluations[i] = {{1, sum.halfWins, sum.score}, {}};
    for (int place = 0; place < leaves[i]->size().points(); ++place) {
      counts[place] += inParts(opinion.ownership[place]);
    }
  }
  if (terms_.ownership != nullptr) terms_.ownership->add(counts, parts * std::ssize(leaves));
}

void NetworkEvaluator::advise(const Board& board, bool isRoot, Options& options) {
  if (!isRoot) {
    const std::uint64_t key = keyOf(board);
    CachedPriors& cached = cache_[key % cache_.size()];
    const std::scoped_lock lock(cached.lock);
    if (cached.key == key)
      options.assign(cached.options.data(), cached.options.data() + cached.count);
  }
  if (options.empty())
    rank(board, opinionOf(board), isRoot ? Move::kIndexCount : kShortList, options);
}

// It covers all that the network sees, so the cache never changes a result.
std::uint64_t NetworkEvaluator::keyOf(const Board& board) const {
  const std::uint64_t state = 2 * recentPoints(board) + static_cast<std::uint64_t>(board.toPlay());
  return board.hash() ^ scramble(state + scramble(terms_.seed + kGoldenStep));
}

network::Opinion NetworkEvaluator::opinionOf(const Board& board) const {
  return network::opinionOf(weights_, board,
                            static_cast<int>(keyOf(board) % evaluation::kSymmetries));
}

void NetworkEvaluator::remember(const Board& board, const network::Opinion& opinion) {
  Options options;
  options.reserve(board.size().points() + 1);
  rank(board, opinion, kShortList, options);
  const std::uint64_t key = keyOf(board);
  CachedPriors& cached = cache_[key % cache_.size()];
  const std::scoped_lock lock(cached.lock);
  cached.key = key;
  cached.count = options.size();
  std::ranges::copy(options, cached.options.begin());
}

}  // namespace yomi
