#include "trial/move_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <tuple>

#include "trial/count.hpp"
#include "trial/priors.hpp"

namespace yomi {
namespace {

constexpr float kExploration = 0.025F;
constexpr float kPriorBonus = 0.22F;
constexpr float kParentWeight = 55;
constexpr float kRaveLimit = 1200;
constexpr float kVirtualLoss = 0.55F;
constexpr float kEvenScoreShare = 0.2F;
constexpr float kDecidedScoreShare = 0.8F;
constexpr std::uint32_t kGamesToExpand = 4;
constexpr int kMaxDepth = 120;

// The maths library's logarithm would differ between machines.
float roughLog(std::uint32_t count) {
  const auto exponent = static_cast<int>(std::bit_width(count)) - 1;
  const float fraction = static_cast<float>(count) / static_cast<float>(1U << exponent) - 1;
  return 0.693147F * (static_cast<float>(exponent) + fraction + 0.346F * fraction * (1 - fraction));
}

int signOf(Color color) { return color == Color::Black ? 1 : -1; }

}  // namespace

// How much a move deserves the next playout. The more decided the game is at the root, the more the
// score counts beside winning.
class MoveSearch::Urgency {
 public:
  Urgency(const Sums& root, const Node& node, BoardSize size)
      : exploration_(kExploration * std::sqrt(roughLog(node.total.games + 2))) {
    const float lean = static_cast<float>(root.netWins) / static_cast<float>(root.games + 1);
    const float share = kEvenScoreShare + (kDecidedScoreShare - kEvenScoreShare) * lean * lean;
    const float spread = 3 * std::sqrt(static_cast<float>(size.points()));
    const auto sign = static_cast<float>(signOf(node.mover));
    perNetWin_ = sign * ((1 - share) / 2);
    perPoint_ = sign * (share / (2 * spread));
    parentValue_ = worth(node.total) / static_cast<float>(node.total.games + 1);
  }

  float of(const Edge& edge, const Sums& firstPlays) const {
    const auto raveGames = static_cast<float>(firstPlays.games);
    const float discount = kRaveLimit / (kRaveLimit + raveGames + 1);
    const float losses = kVirtualLoss * static_cast<float>(edge.inFlight);
    const float sum = worth(edge.played) + discount * worth(firstPlays) +
                      kParentWeight * parentValue_ + losses * (parentValue_ - 0.5F);
    const float weight =
        static_cast<float>(edge.played.games) + discount * raveGames + kParentWeight + losses;
    const auto begun = static_cast<float>(edge.played.games + edge.inFlight);
    return sum / weight +
           (exploration_ + kPriorBonus * edge.prior) / std::sqrt(begun + kParentWeight);
  }

 private:
  float worth(const Sums& sums) const {
    return perNetWin_ * static_cast<float>(sums.netWins) +
           perPoint_ * static_cast<float>(sums.score);
  }

  float exploration_;
  float perNetWin_;
  float perPoint_;
  float parentValue_;
};

void MoveSearch::Sums::add(const Sums& other) {
  *this = {games + other.games, netWins + other.netWins, score + other.score};
}

MoveSearch::State MoveSearch::State::after(Move move) const {
  State next{board, move.isPass() ? passes + 1 : 0};
  next.board.play(move);
  return next;
}

MoveSearch::MoveSearch(const Board& start, std::span<const Move> moves, double komi,
                       std::uint64_t seed, PlayBatch play, Rules rules)
    : state_{start}, komi_(komi), seed_(seed), play_(play), rules_(rules) {
  for (const Move move : moves) {
    earlierBoards_.push_back(state_.board.hash());
    state_ = state_.after(move);
  }
  root_ = &nodeFor(state_);
  leaves_.reserve(kBatch);  // so that the playouts' pointers stay valid
}

void MoveSearch::playBatch(int count) {
  steps_.clear();
  leaves_.clear();
  playouts_.clear();
  lastSteps_.clear();
  descend(*root_, state_, -1, count, 0);

  std::array<std::int16_t, kBatch> scores;
  std::array<PlayoutDetail, kBatch> details;
  play_({Policy::Tactical,
         playouts_,
         std::span(scores).first(count),
         std::span(details).first(count),
         {},
         rules_});
  for (int i = 0; i < count; ++i) backUp(lastSteps_[i], scores[i], details[i]);
}

Move MoveSearch::bestMove() const {
  const int sign = signOf(root_->mover);
  const auto merit = [sign](const Edge& edge) {
    return std::tuple(edge.played.games, sign * edge.played.netWins, sign * edge.played.score);
  };
  return std::ranges::max_element(root_->edges, {}, merit)->move;
}

std::size_t MoveSearch::placeOf(Move move) const {
  const BoardSize size = state_.board.size();
  return move.isPass() ? size.points() : size.placeOf(move.point());
}

// The number of moves is part of the key, which keeps the graph free of cycles.
MoveSearch::Node& MoveSearch::nodeFor(const State& state) {
  const Board& board = state.board;
  const std::uint64_t ko = board.ko() ? board.ko()->index() + 1 : 0;
  const std::uint64_t moves = earlierBoards_.size();
  // Under territory rules, so are the prisoners.
  const std::uint64_t stones = stonesToDeduct(board, rules_);
  Node& node =
      nodes_[board.hash() ^ scramble((stones << 48) | (moves << 16) | (ko << 2) | state.passes)];
  if (!node.edges.empty()) return node;

  const Priors priors(board);
  const Bitboard legal = board.legalPoints();
  node.mover = board.toPlay();
  node.firstPlays.resize(board.size().points() + 1);
  node.edges.reserve(legal.count() + 1);
  legal.forEach([&](Point point) { node.edges.push_back({Move(point), priors.of(point)}); });
  node.edges.push_back({Move::pass(), Priors::kPass});
  return node;
}

// Positional superko.
bool MoveSearch::repeats(const Board& board, Move move) const {
  return !move.isPass() &&
         std::ranges::find(earlierBoards_, board.hashAfter(move.point())) != earlierBoards_.end();
}

// Depth-first, which fixes each playout's place in the random stream.
void MoveSearch::descend(Node& node, const State& state, int stepBefore, int playouts, int depth) {
  const auto firstStep = static_cast<int>(steps_.size());
  deal(node, state.board, stepBefore, playouts);
  const auto endStep = static_cast<int>(steps_.size());

  earlierBoards_.push_back(state.board.hash());
  for (int step = firstStep; step < endStep; ++step) {
    Edge& edge = *steps_[step].edge;
    const int dealt = steps_[step].playouts;
    const State next = state.after(edge.move);
    if (edge.child == nullptr && edge.played.games >= kGamesToExpand && next.passes < 2) {
      edge.child = &nodeFor(next);
    }
    if (edge.child != nullptr && depth < kMaxDepth) {
      descend(*edge.child, next, step, dealt, depth + 1);
      continue;
    }
    const Board& leaf = leaves_.emplace_back(next.board);
    for (int i = 0; i < dealt; ++i) {
      playouts_.push_back({&leaf, TrialStream::of(seed_, root_->total.games + playouts_.size())});
      lastSteps_.push_back(step);
    }
  }
  earlierBoards_.pop_back();
}

// Gives each playout in turn to the most urgent edge, and adds a step for each edge that gets any.
void MoveSearch::deal(Node& node, const Board& board, int stepBefore, int playouts) {
  const Urgency urgency(root_->total, node, board.size());
  const auto urgencyOf = [&](const Edge& edge) {
    return urgency.of(edge, node.firstPlays[placeOf(edge.move)]);
  };
  std::array<float, kMaxSide * kMaxSide + 1> room;
  const auto urgencies = std::span(room).first(node.edges.size());
  std::ranges::transform(node.edges, urgencies.begin(), urgencyOf);

  const std::ptrdiff_t firstStep = std::ssize(steps_);
  while (playouts > 0) {
    // Twice as fast as max_element(), which may read its best so far back from memory.
    const auto best = std::ranges::find(urgencies, std::ranges::max(urgencies));
    Edge& edge = node.edges[best - urgencies.begin()];
    auto step = std::ranges::find(steps_.begin() + firstStep, steps_.end(), &edge, &Step::edge);
    const bool isNew = step == steps_.end();
    if (isNew && repeats(board, edge.move)) {
      *best = std::numeric_limits<float>::lowest();
      continue;
    }
    if (isNew) step = steps_.insert(step, {&node, &edge, stepBefore});
    --playouts;
    ++step->playouts;
    ++edge.inFlight;
    *best = urgencyOf(edge);
  }
}

// From the leaf upward, so that each node sees the moves made below it as first played.
void MoveSearch::backUp(int lastStep, int score, const PlayoutDetail& detail) {
  const Sums game{1, halfWinsOf(score, komi_) - 1, score};
  const BoardSize size = state_.board.size();
  std::array firstBy{detail.firstByBlack, detail.firstByWhite};
  for (int step = lastStep; step >= 0; step = steps_[step].stepBefore) {
    Node& node = *steps_[step].node;
    Edge& edge = *steps_[step].edge;
    --edge.inFlight;
    edge.played.add(game);
    node.total.add(game);

    const auto mover = static_cast<std::size_t>(node.mover);
    if (!edge.move.isPass()) {
      firstBy[mover].add(edge.move.point());
      firstBy[1 - mover].remove(edge.move.point());
    }
    firstBy[mover].forEach([&](Point point) { node.firstPlays[size.placeOf(point)].add(game); });
  }
}

}  // namespace yomi
