// Runs select, expand, simulate and back up on many threads, in the chosen kind of parallelism.
// Between calls to run() nothing else touches the trees, so they can be read without locks.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "search/pipeline.hpp"
#include "search/summary.hpp"

namespace yomi::search {

template <Game G>
class Search {
 public:
  using Move = typename G::Move;

  // `threads` matters to root parallelism alone, which keeps that many trees.
  Search(const Settings& settings, int threads, const G& game, Evaluator<G>& evaluator)
      : settings_(settings), game_(game), evaluator_(evaluator) {
    const int trees = settings.parallelism == Parallelism::Root ? threads : 1;
    Settings share = settings;
    share.memoryBytes /= trees;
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

  // Searches until the root has `playouts` visits in all, or the slice is over.
  void run(std::uint32_t playouts, const Slice& slice) {
    const std::uint32_t begun = visits() + pipeline_.playoutsInFlight();
    const std::uint32_t target = std::min(playouts, Tally::kMaxVisits);
    endIndex_ = nextIndex_ + (target > begun ? target - begun : 0);
    if (batches_.size() < static_cast<std::size_t>(slice.threads)) batches_.resize(slice.threads);

    if (settings_.parallelism == Parallelism::Leaf) return runLeafParallel(slice);
    runOnThreads(slice.threads, [&](int thread) {
      Tree<G>& tree = *trees_[thread % trees_.size()];
      const auto gatherInto = [&](Batch<G>& batch) { return gather(tree, 1, batch); };
      if (settings_.parallelism == Parallelism::Reproducible) {
        return pipeline_.work(tree, evaluator_, slice, gatherInto);
      }
      for (Batch<G>& batch = batches_[thread].batch; !slice.isOver() && gatherInto(batch);) {
        batch.evaluate(evaluator_);
        tree.backUp(batch);
      }
    });
  }

  // One playout, all the way through. The result shows where it went, until the next call.
  const Batch<G>& step() {
    Tree<G>& tree = *trees_.front();
    pipeline_.drain(tree);
    if (batches_.empty()) batches_.emplace_back();
    Batch<G>& batch = batches_.front().batch;
    tree.gather(game_, 1, 1, nextIndex_++, batch);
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
  struct alignas(kCacheLine) PrivateBatch {
    Batch<G> batch;
  };

  // Claims the next playouts of the budget. Returns false when it is spent.
  bool gather(Tree<G>& tree, int perLeaf, Batch<G>& batch) {
    const auto wanted = static_cast<std::uint64_t>(settings_.tuning.batchSize) * perLeaf;
    std::uint64_t first = nextIndex_.load(std::memory_order_relaxed);
    std::uint64_t count = 0;
    do {
      count = std::min(wanted, endIndex_ - first);
      if (count == 0) return false;
    } while (!nextIndex_.compare_exchange_weak(first, first + count, std::memory_order_relaxed));
    tree.gather(game_, static_cast<int>(count), perLeaf, first, batch);
    return true;
  }

  void runLeafParallel(const Slice& slice) {
    Tree<G>& tree = *trees_.front();
    Batch<G>& batch = batches_.front().batch;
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
  std::vector<PrivateBatch> batches_;
  Pipeline<G> pipeline_;
  std::uint64_t endIndex_ = 0;
  alignas(kCacheLine) std::atomic<std::uint64_t> nextIndex_{0};
};

}  // namespace yomi::search
