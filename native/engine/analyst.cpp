#include "engine/analyst.hpp"

#include <stdexcept>

#include "engine/stream_evaluator.hpp"
#include "engine/tunings.hpp"

namespace yomi {
namespace {

// These bound a report, however large the tree is.
constexpr std::size_t kCandidates = 24;
constexpr std::size_t kVariationLength = 16;
constexpr std::size_t kBranches = 240;
constexpr std::size_t kBranchesPerNode = 8;

// A report adds up every tree.
constexpr int kMostTrees = 512;
// Room for some 50,000 leaves' priors.
constexpr std::size_t kMostCacheBytes = std::size_t{16} << 20;

}  // namespace

void Analyst::setPosition(const AnalysisRequest& request) {
  GoGame game(request.start, request.moves, request.firstMoves);
  if (search_ && request.start == start_ && request.komi == komi_ && request.options == options_) {
    game.setAdviser(network_.get());
    if (game.key() != search_->game().key()) ownership_->forget();
    search_->moveRootTo(game);
  } else {
    search_.reset();
    start_ = request.start;
    komi_ = request.komi;
    options_ = request.options;
    startSearch(game);
  }
  search_->setFocus(request.focus);
  for (const SavedLine& line : request.saved)
    search_->restore(line.moves, line.tally(resolution()));
  search_->skipStreamTo(request.savedNextIndex);
}

void Analyst::startSearch(GoGame game) {
  search::Settings settings{options_.textbook ? kTextbookTuning : kLiveTuning, options_.parallelism,
                            options_.memoryBytes, scoreSpread(start_.size())};
  ownership_ = std::make_unique<Ownership>(start_.size());
  playouts_ = std::make_unique<PlayoutEvaluator>(terms());
  network_.reset();
  search::Evaluator<GoGame>* evaluator = playouts_.get();
  if (options_.network != nullptr) {
    const std::size_t cacheBytes = std::min(options_.memoryBytes / 64, kMostCacheBytes);
    network_ =
        std::make_unique<NetworkEvaluator>(*options_.network, terms(), start_.size(), cacheBytes);
    settings.tuning = kNetworkTuning;
    settings.resolution = resolution();
    game.setAdviser(network_.get());
    evaluator = network_.get();
  }
  search_ = std::make_unique<search::Search<GoGame>>(settings, treeCount(), game, *evaluator);
}

int Analyst::treeCount() const {
  const device::Accelerator* const accelerator = options_.placement.accelerator;
  if (options_.parallelism == search::Parallelism::Block && accelerator != nullptr) {
    return std::min(accelerator->grid().blocks(), kMostTrees);
  }
  const bool isOnePerThread = options_.parallelism == search::Parallelism::Block ||
                              options_.parallelism == search::Parallelism::Root;
  return isOnePerThread ? options_.threads : 1;
}

Terms Analyst::terms() const {
  return {options_.textbook ? Policy::Light : options_.policy, komi_, options_.seed,
          ownership_.get()};
}

void Analyst::run(std::uint32_t playouts, const Slice& slice) {
  const auto [accelerator, isHybrid] = options_.placement;
  device::Speeds* const speeds =
      accelerator == nullptr ? nullptr
                             : accelerator->prepare(terms().policy, search().game().board());
  Slice onCpu = slice;
  if (speeds != nullptr && !isHybrid) onCpu.threads = 0;

  std::vector<StreamEvaluator> evaluators;
  for (int stream = 0; speeds != nullptr && stream < device::Accelerator::kStreams; ++stream) {
    evaluators.emplace_back(terms(), *accelerator, stream, speeds->leaves);
  }
  if (options_.parallelism == search::Parallelism::Block) {
    for (; onCpu.threads > 0; --onCpu.threads) evaluators.emplace_back(terms());
  }
  std::vector<search::BlockEvaluator<GoGame>*> blocks;
  blocks.reserve(evaluators.size());
  for (StreamEvaluator& evaluator : evaluators) blocks.push_back(&evaluator);
  search().run(playouts, onCpu, blocks);
}

Iteration Analyst::step() {
  const search::Batch<GoGame>& batch = search().step();
  Iteration iteration;
  for (const auto& step : batch.steps) {
    iteration.path.push_back(step.edge->move);
    iteration.expanded = iteration.expanded || step.child != step.edge->child;
  }
  iteration.line = {resolution(), search().summary().line(iteration.path)};
  if (!network_) iteration.playout = playouts_->movesOf(batch.leaves.front(), batch.firstIndex);
  iteration.score = static_cast<double>(batch.evaluations.front().outcome.score) / resolution();
  return iteration;
}

AnalysisReport Analyst::report() const {
  const search::Summary<Move> summary = search().summary();
  return {resolution(),    summary.total(),      summary.candidates(kCandidates, kVariationLength),
          branches({}),    ownership_->shares(), search_->nextIndex(),
          search_->bytes()};
}

std::vector<search::Branch<Move>> Analyst::branches(std::span<const Move> path) const {
  return search().summary().branches(path, kBranches, kBranchesPerNode);
}

search::Search<GoGame>& Analyst::search() const {
  if (!search_) throw std::logic_error("the search has no position yet");
  return *search_;
}

}  // namespace yomi
