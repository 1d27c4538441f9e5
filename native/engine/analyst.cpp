#include "engine/analyst.hpp"

#include <stdexcept>

#include "engine/tunings.hpp"

namespace yomi {
namespace {

// These bound a report, however large the tree is.
constexpr std::size_t kCandidates = 24;
constexpr std::size_t kVariationLength = 16;
constexpr std::size_t kBranches = 240;
constexpr std::size_t kBranchesPerNode = 8;

}  // namespace

void Analyst::setPosition(const AnalysisRequest& request) {
  const GoGame game(request.start, request.moves, request.firstMoves);
  if (search_ && request.start == start_ && request.komi == komi_ && request.options == options_) {
    if (game.key() != search_->game().key()) evaluator_->forgetOwnership();
    search_->moveRootTo(game);
  } else {
    search_.reset();
    start_ = request.start;
    komi_ = request.komi;
    options_ = request.options;
    const search::Settings settings{options_.textbook ? kTextbookTuning : kLiveTuning,
                                    options_.parallelism, options_.memoryBytes,
                                    scoreSpread(start_.size())};
    evaluator_ = std::make_unique<PlayoutEvaluator>(
        options_.textbook ? Policy::Light : options_.policy, komi_, options_.seed);
    search_ =
        std::make_unique<search::Search<GoGame>>(settings, options_.threads, game, *evaluator_);
  }
  search_->setFocus(request.focus);
  for (const SavedLine& line : request.saved) search_->restore(line.moves, line.tally);
  search_->skipStreamTo(request.savedNextIndex);
}

Iteration Analyst::step() {
  const search::Batch<GoGame>& batch = search().step();
  Iteration iteration;
  for (const auto& step : batch.steps) {
    iteration.path.push_back(step.edge->move);
    iteration.visitsBefore.push_back(step.visitsBefore);
    iteration.expanded = iteration.expanded || step.child != step.edge->child;
  }
  iteration.playout = evaluator_->movesOf(batch.leaves.front(), batch.firstIndex);
  iteration.outcome = batch.evaluations.front().outcome;
  return iteration;
}

AnalysisReport Analyst::report() const {
  const search::Summary<Move> summary = search().summary();
  return {summary.total(),      summary.candidates(kCandidates, kVariationLength),
          branches({}),         evaluator_->ownership(start_.size()),
          search_->nextIndex(), search_->bytes()};
}

std::vector<search::Branch<Move>> Analyst::branches(std::span<const Move> path) const {
  return search().summary().branches(path, kBranches, kBranchesPerNode);
}

search::Search<GoGame>& Analyst::search() const {
  if (!search_) throw std::logic_error("the search has no position yet");
  return *search_;
}

}  // namespace yomi
