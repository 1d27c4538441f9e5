#include "solver/root.hpp"

namespace yomi::solver {
namespace {

// Even, as guesses swing with the side that has the last move. Smaller steps measured slower.
constexpr int kDepthStep = 4;
// A guess far beyond the last depth's is good enough to go deeper on, without its exact value.
constexpr int kWindowGrowth = 24;

}  // namespace

Root::Root(const std::vector<Step>& moves) : depth_(kDepthStep) {
  for (const Step step : moves) moves_.push_back({step, false, std::nullopt});
  if (moves.empty()) {
    progress_.moverWins = false;
  } else {
    urgent_ = progress_.best = moves.front();
  }
}

Root::Progress Root::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

bool Root::advance(Searcher& searcher, const Slice& slice) {
  std::unique_lock lock(mutex_);
  for (const int depth = depth_; depth == depth_ && !isFinished();) {
    const Task task = assign(searcher);
    tasks_.push_back(task);
    searcher.outdated = false;
    lock.unlock();
    const auto outcome =
        searcher.searchRootMove(task.step, task.depth, task.alpha, task.beta, slice);
    lock.lock();
    std::erase_if(tasks_, [&](const Task& each) { return each.searcher == &searcher; });
    if (outcome && !searcher.outdated) report(task, outcome->value);
    if (slice.isOver()) return false;
  }
  return !isFinished();
}

Root::Task Root::assign(Searcher& searcher) {
  if (urgent_) return {&searcher, *urgent_, depth_, alpha_, beta_};
  const auto isFree = [&](const RootMove& move) {
    return !move.isDone && !searcher.isBusyAtRoot(move.step, depth_) &&
           std::ranges::find(tasks_, move.step, &Task::step) == tasks_.end();
  };
  auto move = std::ranges::find_if(moves_, isFree);
  if (move == moves_.end()) move = std::ranges::find(moves_, false, &RootMove::isDone);
  return {&searcher, move->step, depth_, alpha_, alpha_ + 1};
}

void Root::report(const Task& task, int value) {
  const auto move = std::ranges::find(moves_, task.step, &RootMove::step);
  const bool isImprovement = value > alpha_;
  recall(isImprovement || urgent_ ? std::nullopt : std::optional(task.step));
  if (isImprovement && !urgent_ && value < beta_) {
    urgent_ = task.step;
    return;
  }
  urgent_.reset();
  move->isDone = true;
  if (value <= -kProven) move->provenLoss = value;
  bestValue_ = std::max(bestValue_, value);
  if (isImprovement) {
    alpha_ = value;
    progress_.best = task.step;
    std::rotate(moves_.begin(), move, move + 1);
  }
  if (value >= kProven) {
    progress_.moverWins = true;
  } else if (value >= beta_ || std::ranges::all_of(moves_, &RootMove::isDone)) {
    finishDepth();
  }
}

void Root::finishDepth() {
  progress_.depthDone = depth_;
  for (RootMove& move : moves_) move.isDone = move.provenLoss.has_value();
  const auto first = std::ranges::find(moves_, false, &RootMove::isDone);
  if (first == moves_.end()) {
    progress_.moverWins = false;
    progress_.best = std::ranges::max(moves_, {}, &RootMove::provenLoss).step;
    return;
  }
  depth_ += kDepthStep;
  progress_.isExhausted = depth_ > kMostPlies;
  beta_ = std::min(std::abs(bestValue_) + kWindowGrowth, kProven);
  alpha_ = -beta_;
  bestValue_ = -kWin;
  urgent_ = first->step;
}

// Calls back the threads that are on a move, or all of them.
void Root::recall(std::optional<Step> from) {
  for (const Task& task : tasks_) {
    if (task.step == from.value_or(task.step)) task.searcher->outdated = true;
  }
}

}  // namespace yomi::solver
