// Runs select, expand, evaluate and back up on many threads, in the chosen kind of parallelism.
// `Tree` is the strategy: rave::Tree or puct::Tree. Between calls to run() nothing else touches the
// trees, so they can be read without locks.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "parallel/interruption.hpp"
#include "search/budget.hpp"
#include "search/pipeline.hpp"
#include "search/summary.hpp"

namespace yomi::search {

template <class Tree>
class Search {
 public:
  using State = typename Tree::State;
  using Move = typename Tree::Move;
  using Batch = typename Tree::Batch;
  using Tuning = typename Tree::Tuning;

  Search(const Tuning& tuning, const Settings& settings, const State& game,
         typename Tree::Evaluator& evaluator)
      : parallelism_(settings.parallelism), game_(game), evaluator_(evaluator) {
    const std::size_t share = std::max<std::size_t>(settings.memoryBytes / settings.trees, 1);
    trees_.resize(settings.trees);
    for (auto& tree : trees_) tree = std::make_unique<Tree>(tuning, share, settings.scoreSpread);
    moveRootTo(game);
  }

  const State& game() const { return game_; }

  // Keeps the part of the tree below `game`, if there is one.
  void moveRootTo(const State& game) {
    pipeline_.drain(*trees_.front());
    const auto start = Tree::startAt(game, evaluator_);
    game_ = game;
    for (const auto& tree : trees_) tree->moveRootTo(game, start);
  }

  void setFocus(std::optional<Focus<Move>> focus) {
    focus_ = focus ? std::optional(focus->move) : std::nullopt;
    for (const auto& tree : trees_) tree->setFocus(focus);
  }

  void retune(const Tuning& tuning) {
    for (const auto& tree : trees_) tree->retune(tuning);
  }

  void restore(std::span<const Move> line, const Tally& tally) {
    trees_.front()->restore(game_, line, tally, evaluator_);
  }

  // The first place in the random stream that no visit has used.
  std::uint64_t nextIndex() const { return budget_.nextIndex(); }
  void skipStreamTo(std::uint64_t index) { budget_.skipStreamTo(index); }

  // Searches until the root has `visits` in all, or the slice is over. If the evaluator throws, so
  // does this, and the search is then good for nothing.
  void run(std::uint32_t visits, const Slice& slice) {
    if (parallelism_ == Parallelism::Leaf) return runLeafParallel(visits, slice);
    runBeside(visits, slice, 0, [](int /*helper*/, const Slice& /*slice*/) {});
  }

  // One visit, all the way through. The result shows where it went, until the next call.
  const Batch& step() {
    Tree& tree = *trees_.front();
    pipeline_.drain(tree);
    Batch& batch = workers_.front().batch;
    tree.gather(game_, {.descents = 1}, batch);
    batch.firstIndex = budget_.takePlaces(1);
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

  Summary<Tree> summary() const { return {trees_, focus_}; }

 protected:
  Parallelism parallelism() const { return parallelism_; }
  std::span<const std::unique_ptr<Tree>> trees() const { return trees_; }
  Budget& budget() { return budget_; }

  // Like run(), with a thread for each of `helpers` calls of `help(number, slice)`, which draw on
  // the same budget. The slice may then have no threads of its own.
  template <class Help>
  void runBeside(std::uint32_t visits, const Slice& slice, int helpers, Help help) {
    aimFor(visits);
    if (std::ssize(workers_) < slice.threads) workers_.resize(slice.threads);
    // The others would wait for a failed thread's leaves for ever.
    std::atomic<bool> hasFailed{false};
    const Slice shared{slice.threads, slice.deadline, slice.interrupted, &hasFailed};
    runOnThreads(slice.threads + helpers, [&](int thread) {
      try {
        if (thread >= slice.threads) return help(thread - slice.threads, shared);
        runBatches(*trees_[thread % trees_.size()], workers_[thread].batch, shared);
      } catch (...) {
        hasFailed = true;
        throw;
      }
    });
  }

 private:
  struct alignas(kCacheLine) Worker {
    Batch batch;
  };

  void aimFor(std::uint32_t target) {
    const std::uint32_t begun = visits() + pipeline_.visitsInFlight();
    budget_.allow(std::max(std::min(target, Tally::kMaxVisits), begun) - begun);
  }

  // Returns false if the budget is spent. A batch may end up with fewer leaves than descents.
  bool gather(Tree& tree, int together, Batch& batch) {
    const int descents = budget_.claim(tree.batchSize() * together);
    if (descents == 0) return false;
    tree.gather(game_, {descents, together}, batch);
    const auto visits = static_cast<int>(batch.leaves.size());
    if (visits < descents) budget_.giveBack(descents - visits);
    batch.firstIndex = budget_.takePlaces(visits);
    return true;
  }

  void runBatches(Tree& tree, Batch& own, const Slice& slice) {
    const auto gatherInto = [&](Batch& batch) { return gather(tree, 1, batch); };
    if (parallelism_ == Parallelism::Reproducible) {
      return pipeline_.work(tree, evaluator_, slice, gatherInto);
    }
    const Interruptible interruptible(slice.interrupted);
    while (!slice.isOver() && gatherInto(own)) {
      try {
        own.evaluate(evaluator_);
      } catch (const Interrupted&) {
        return Tree::abandon(own);
      }
      tree.backUp(own);
      if (own.leaves.empty()) std::this_thread::yield();  // to the threads that hold the leaves
    }
  }

  void runLeafParallel(std::uint32_t visits, const Slice& slice) {
    aimFor(visits);
    Tree& tree = *trees_.front();
    Batch& batch = workers_.front().batch;
    while (!slice.isOver() && gather(tree, slice.threads, batch)) {
      runOnThreads(slice.threads,
                   [&](int thread) { batch.evaluate(evaluator_, thread, slice.threads); });
      tree.backUp(batch);
    }
  }

  Parallelism parallelism_;
  State game_;
  std::optional<Move> focus_;
  typename Tree::Evaluator& evaluator_;
  std::vector<std::unique_ptr<Tree>> trees_;
  std::vector<Worker> workers_ = std::vector<Worker>(1);
  Pipeline<Tree> pipeline_;
  Budget budget_;
};

}  // namespace yomi::search
