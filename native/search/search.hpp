// Runs select, expand, simulate and back up on many threads, in the chosen kind of parallelism.
// Between calls to run() nothing else touches the trees, so they can be read without locks.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "search/block_worker.hpp"
#include "search/pipeline.hpp"
#include "search/summary.hpp"

namespace yomi::search {

template <Game G>
class Search {
 public:
  using Move = typename G::Move;

  // `trees` is 1, except for root and block parallelism.
  Search(const Settings& settings, int trees, const G& game, Evaluator<G>& evaluator)
      : settings_(settings), game_(game), evaluator_(evaluator) {
    Settings share = settings;
    share.memoryBytes = std::max<std::size_t>(settings.memoryBytes / trees, 1);
    for (int i = 0; i < trees; ++i) trees_.push_back(std::make_unique<Tree<G>>(share, game));
  }

  const G& game() const { return game_; }

  // Keeps the part of the tree below `game`, if there is one.
  void moveRootTo(const G& game) {
    pipeline_.drain(*trees_.front());
    game_ = game;
    for (const auto& tree : trees_) tree->moveRootTo(game);
  }

  void setFocus(std::optional<Focus<Move>> focus) {
    focus_ = focus;
    for (const auto& tree : trees_) tree->setFocus(focus);
  }

  void restore(std::span<const Move> line, const Tally& tally) {
    trees_.front()->restore(game_, line, tally);
  }

  // The first place in the random stream that no playout has used.
  std::uint64_t nextIndex() const { return nextIndex_; }
  void skipStreamTo(std::uint64_t index) { nextIndex_ = std::max(nextIndex(), index); }

  // Searches until the root has `playouts` visits in all, or the slice is over. Each of `blocks`
  // gets a thread besides the slice's, which may then have none.
  void run(std::uint32_t playouts, const Slice& slice,
           std::span<BlockEvaluator<G>* const> blocks = {}) {
    const std::uint32_t begun = visits() + pipeline_.playoutsInFlight();
    const std::uint32_t target = std::min(playouts, Tally::kMaxVisits / settings_.resolution);
    endIndex_ = nextIndex_ + (target > begun ? target - begun : 0);
    const int threads = slice.threads + static_cast<int>(blocks.size());
    if (std::ssize(workers_) < threads) workers_.resize(threads);

    if (settings_.parallelism == Parallelism::Leaf && blocks.empty()) return runLeafParallel(slice);
    runOnThreads(threads, [&](int thread) {
      Worker& worker = workers_[thread];
      if (thread < slice.threads) return runBatches(*trees_[thread % trees_.size()], worker, slice);
      runBlocks(*blocks[thread - slice.threads], worker, slice);
    });
  }

  // One playout, all the way through. The result shows where it went, until the next call.
  const Batch<G>& step() {
    Tree<G>& tree = *trees_.front();
    pipeline_.drain(tree);
    if (workers_.empty()) workers_.emplace_back();
    Batch<G>& batch = workers_.front().batch;
    batch.reset(1, nextIndex_++);
    tree.gather(game_, 1, batch);
    batch.evaluate(evaluator_);
    tree.backUp(batch);
    return batch;
  }

  std::uint32_t visits() const { return summary().total().visits; }

  std::size_t bytes() const {
    std::size_t total = 0;
    for (const auto& tree : trees_) total += tree->bytes();
    return total;
  }

  Summary<Move> summary() const {
    std::vector<const Node<Move>*> roots;
    roots.reserve(trees_.size());
    for (const auto& tree : trees_) roots.push_back(&tree->root());
    return {roots, settings_, focus_ ? std::optional(focus_->move) : std::nullopt};
  }

 private:
  struct alignas(kCacheLine) Worker {
    Batch<G> batch;
    BlockWorker<G> blocks;
  };

  struct Claim {
    std::uint64_t firstIndex;
    int playouts;  // 0 when the budget is spent
  };

  // Takes the next playouts of the budget: a multiple of `unit`, while that many are left.
  Claim claim(int wanted, int unit) {
    std::uint64_t first = nextIndex_.load(std::memory_order_relaxed);
    int count = 0;
    do {
      count = static_cast<int>(std::min<std::uint64_t>(wanted, endIndex_ - first));
      if (count > unit) count -= count % unit;
    } while (!nextIndex_.compare_exchange_weak(first, first + count, std::memory_order_relaxed));
    return {first, count};
  }

  bool gather(Tree<G>& tree, int perLeaf, Batch<G>& batch) {
    const auto [firstIndex, playouts] = claim(settings_.tuning.batchSize * perLeaf, 1);
    if (playouts == 0) return false;
    batch.reset(playouts, firstIndex);
    tree.gather(game_, perLeaf, batch);
    return true;
  }

  void runBatches(Tree<G>& tree, Worker& worker, const Slice& slice) {
    const auto gatherInto = [&](Batch<G>& batch) { return gather(tree, 1, batch); };
    if (settings_.parallelism == Parallelism::Reproducible) {
      return pipeline_.work(tree, evaluator_, slice, gatherInto);
    }
    while (!slice.isOver() && gatherInto(worker.batch)) {
      worker.batch.evaluate(evaluator_);
      tree.backUp(worker.batch);
    }
  }

  // The games of a failed launch are missing from the visits, so the next run makes up for them.
  void runBlocks(BlockEvaluator<G>& evaluator, Worker& worker, const Slice& slice) {
    for (bool isWorking = true; isWorking && !slice.isOver();) {
      Launch shape = evaluator.nextLaunch();
      if (settings_.parallelism == Parallelism::Block) {
        shape.leaves = std::min(shape.leaves, static_cast<int>(trees_.size()));
      }
      const auto [firstIndex, games] = claim(shape.leaves * shape.gamesPerLeaf, shape.gamesPerLeaf);
      if (games == 0) return;
      shape.gamesPerLeaf = std::min(shape.gamesPerLeaf, games);
      shape.leaves = games / shape.gamesPerLeaf;
      const std::size_t firstTree = nextTree_.fetch_add(shape.leaves, std::memory_order_relaxed);
      isWorking = worker.blocks.launch(game_, trees_, firstTree, shape, firstIndex, evaluator);
    }
  }

  void runLeafParallel(const Slice& slice) {
    Tree<G>& tree = *trees_.front();
    Batch<G>& batch = workers_.front().batch;
    while (!slice.isOver() && gather(tree, slice.threads, batch)) {
      runOnThreads(slice.threads,
                   [&](int thread) { batch.evaluate(evaluator_, thread, slice.threads); });
      tree.backUp(batch);
    }
  }

  Settings settings_;
  G game_;
  std::optional<Focus<Move>> focus_;
  Evaluator<G>& evaluator_;
  std::vector<std::unique_ptr<Tree<G>>> trees_;
  std::vector<Worker> workers_;
  Pipeline<G> pipeline_;
  std::uint64_t endIndex_ = 0;
  alignas(kCacheLine) std::atomic<std::uint64_t> nextIndex_{0};
  std::atomic<std::size_t> nextTree_{0};
};

}  // namespace yomi::search
