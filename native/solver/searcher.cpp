#include "solver/searcher.hpp"

namespace yomi::solver {
namespace {

// Nearer the leaves, a mark costs more than the duplicate work that it saves.
constexpr int kDepthToDefer = 6;
constexpr std::uint64_t kNodesPerClockReading = 1024;

// What a move's place in the order is made of.
constexpr int kMeritOfHistory = 2;
constexpr int kMeritOfLiberty = 3;
constexpr int kMeritOfFavourite = 16;
constexpr int kMeritOfPass = -20;
constexpr int kMeritOfLastPass = 1000;  // it ends the game, and so costs nothing to look at

// A proof counts for less with each move that it takes.
int forParent(int value) {
  if (value > kProven) return 1 - value;
  return value < -kProven ? -1 - value : -value;
}

std::uint64_t busyKey(std::uint64_t key, int depth) { return key + depth; }

}  // namespace

Searcher::Searcher(const Commons& commons, const State& root) : commons_(commons) {
  path_[0] = {root, keyOf(root), scramble(keyOf(root))};
}

std::vector<Step> Searcher::rootMoves() const {
  std::vector<Step> steps;
  for (MoveList moves = orderMoves(0, kNoStep); !moves.isEmpty();) {
    const Step step = moves.takeBest();
    if (commons_.goal.after(path_[0].state, step)) steps.push_back(step);
  }
  return steps;
}

bool Searcher::isBusyAtRoot(Step step, int depth) const {
  return commons_.busy != nullptr &&
         commons_.busy->has(busyKey(keyOf(*commons_.goal.after(path_[0].state, step)), depth));
}

std::optional<Outcome> Searcher::searchRootMove(Step step, int depth, int alpha, int beta,
                                                const Slice& slice) {
  slice_ = &slice;
  isStopped_ = false;
  const Outcome outcome =
      descend(0, step, *commons_.goal.after(path_[0].state, step), depth, alpha, beta);
  return isStopped_ ? std::nullopt : std::optional(outcome);
}

// `depth`, the window and the outcome are those of the node at `ply`.
Outcome Searcher::descend(int ply, Step step, const State& next, int depth, int alpha, int beta) {
  const std::uint64_t key = keyOf(next);
  commons_.table.prefetch(key);
  steps_[ply] = step;
  path_[ply + 1] = {next, key, scramble(path_[ply].pathKey + key)};
  BusyMarks* const busy = depth >= kDepthToDefer ? commons_.busy : nullptr;
  if (busy != nullptr) busy->set(busyKey(key, depth));
  const Outcome outcome = search(ply + 1, depth - 1, -beta, -alpha);
  if (busy != nullptr) busy->clear(busyKey(key, depth));
  return {forParent(outcome.value), outcome.restsOn};
}

Outcome Searcher::search(int ply, int depth, int alpha, int beta) {
  const std::uint64_t nodesBefore = nodes_++;
  if (mustStop()) return {0};
  if (const auto repeated = repetition(ply)) return *repeated;
  const int guess = commons_.goal.assess(path_[ply].state);
  if (isProven(guess)) return {guess};

  Node node;
  node.ply = ply;
  node.depth = depth;
  node.alpha = alpha;
  node.beta = beta;
  Step hint = kNoStep;
  if (const auto known = recall(node, hint)) return *known;
  if (depth <= 0) return {guess};
  if (const auto cutOff = expand(node, hint)) return *cutOff;
  if (isStopped_) return {0};

  // A cycle that closes at this node or below is the same on every path to it.
  if (!isProven(node.best.value) || node.best.restsOn >= ply) node.best.restsOn = Outcome::kNoPath;
  if (node.best.value >= beta) learn(node);
  remember(node, alpha, nodes_ - nodesBefore);
  return node.best;
}

// Searches the node's moves. Gives an outcome only if another thread has settled the node.
std::optional<Outcome> Searcher::expand(Node& node, Step hint) {
  const Goal& goal = commons_.goal;
  const State& state = path_[node.ply].state;
  const Node unsearched = {node.ply, node.depth, node.alpha, node.beta, {}, kNoStep, 0, {}};
  if (hint != kNoStep) {
    const auto next = goal.after(state, hint);
    if (next && tryMove(node, hint, *next)) return std::nullopt;
  }

  const BusyMarks* const busy = node.depth >= kDepthToDefer ? commons_.busy : nullptr;
  MoveList deferred;
  for (MoveList moves = orderMoves(node.ply, hint); !moves.isEmpty();) {
    if (!deferred.isEmpty()) {
      if (const auto known = recall(unsearched, hint)) return known;
    }
    const Step step = moves.takeBest();
    const auto next = goal.after(state, step);
    if (!next) continue;
    if (busy != nullptr && node.tried > 0 && busy->has(busyKey(keyOf(*next), node.depth))) {
      deferred.add(step, -node.tried);
    } else if (tryMove(node, step, *next)) {
      return std::nullopt;
    }
  }
  while (!deferred.isEmpty()) {
    if (const auto known = recall(unsearched, hint)) return known;
    const Step step = deferred.takeBest();
    if (tryMove(node, step, *goal.after(state, step))) break;
  }
  return std::nullopt;
}

// Returns whether the node needs no more moves.
bool Searcher::tryMove(Node& node, Step step, const State& next) {
  const bool isFirst = node.tried == 0;
  Outcome outcome =
      descend(node.ply, step, next, node.depth, node.alpha, isFirst ? node.beta : node.alpha + 1);
  if (!isFirst && outcome.value > node.alpha && outcome.value < node.beta) {
    outcome = descend(node.ply, step, next, node.depth, node.alpha, node.beta);
  }
  if (isStopped_) return true;
  // A win rests on one move, and a loss on all of them.
  node.best.restsOn =
      outcome.value >= kProven ? outcome.restsOn : std::min(node.best.restsOn, outcome.restsOn);
  if (isFirst || outcome.value > node.best.value) {
    node.best.value = outcome.value;
    node.bestStep = step;
  }
  node.steps[node.tried++] = step;
  node.alpha = std::max(node.alpha, outcome.value);
  return node.alpha >= node.beta;
}

MoveList Searcher::orderMoves(int ply, Step except) const {
  const Goal& goal = commons_.goal;
  const Arena& arena = goal.arena();
  const State& state = path_[ply].state;
  const Cells empty = state.empty(arena);
  const Cells favourites = goal.favourites(state);
  const Cells distinct = goal.distinctMoves({steps_.data(), static_cast<std::size_t>(ply)});
  MoveList moves;
  const auto add = [&](Step step, int merit) {
    if (step != except)
      moves.add(step, merit + kMeritOfHistory * history_.merit(state.toPlay, lastStep(ply), step));
  };
  forEachCell(empty & arena.playable() & distinct, [&](Step cell) {
    const int favour = (favourites & only(cell)) != 0 ? kMeritOfFavourite : 0;
    add(cell, kMeritOfLiberty * countOf(arena.neighbours(cell) & empty) + favour);
  });
  if (goal.mayPass(state)) add(kPass, state.passes > 0 ? kMeritOfLastPass : kMeritOfPass);
  return moves;
}

std::optional<Outcome> Searcher::repetition(int ply) const {
  const Frame& frame = path_[ply];
  for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
    if (path_[earlier].key != frame.key) continue;
    const auto pursuer = commons_.goal.pursuer();
    // The move that led here was illegal, which is as good as a loss for its maker.
    if (!pursuer) return Outcome{kWin, Outcome::kWholePath};
    // Ko threats win a ko but can't hold it open for ever, since any number of them would run out.
    bool takesThreats = false;
    for (int i = earlier; i < ply; ++i) takesThreats |= steps_[i] == path_[i].state.ko;
    const auto loser = takesThreats ? commons_.goal.koMaster() : pursuer;
    return Outcome{frame.state.toPlay == loser ? -kWin : kWin, earlier};
  }
  return std::nullopt;
}

std::optional<Outcome> Searcher::recall(const Node& node, Step& hint) const {
  const Frame& frame = path_[node.ply];
  const auto entry = commons_.table.find(frame.key);
  if (!entry) return std::nullopt;
  if (isProven(entry->value)) return Outcome{entry->value};
  if (entry->hasPathProof) {
    if (const auto own = commons_.table.find(frame.pathKey))
      return Outcome{own->value, own->restsOn};
  }
  hint = entry->best;
  const bool isUsable = entry->bound == Bound::Exact ||
                        (entry->bound == Bound::Lower && entry->value >= node.beta) ||
                        (entry->bound == Bound::Upper && entry->value <= node.alpha);
  if (isUsable && entry->depth >= node.depth) return Outcome{entry->value};
  return std::nullopt;
}

void Searcher::remember(const Node& node, int firstAlpha, std::uint64_t work) {
  const Frame& frame = path_[node.ply];
  const int value = node.best.value;
  const Bound bound = value >= node.beta    ? Bound::Lower
                      : value <= firstAlpha ? Bound::Upper
                                            : Bound::Exact;
  Entry entry{static_cast<std::int16_t>(value),
              static_cast<std::uint8_t>(node.depth),
              bound,
              node.bestStep,
              static_cast<std::uint8_t>(std::bit_width(work)),
              static_cast<std::int8_t>(node.best.restsOn),
              false};
  if (node.best.restsOn != Outcome::kNoPath) {
    commons_.table.store(frame.pathKey, entry);
    // Other paths get the best move, and no value.
    entry.value = 0;
    entry.bound = Bound::None;
    entry.hasPathProof = true;
  }
  commons_.table.store(frame.key, entry);
}

void Searcher::learn(const Node& node) {
  const Color mover = path_[node.ply].state.toPlay;
  const int bonus = std::min(16 * node.depth, 256);
  for (int i = 0; i < node.tried; ++i) {
    const Step step = node.steps[i];
    history_.record(mover, lastStep(node.ply), step, step == node.bestStep ? bonus : -bonus);
  }
}

bool Searcher::mustStop() {
  if (outdated.load(std::memory_order_relaxed) ||
      (nodes_ % kNodesPerClockReading == 0 && slice_->isOver())) {
    isStopped_ = true;
  }
  return isStopped_;
}

}  // namespace yomi::solver
