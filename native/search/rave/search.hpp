// A search by playouts, in which devices that play blocks of games may take part.
#pragma once

#include "search/rave/block_worker.hpp"
#include "search/search.hpp"

namespace yomi::search::rave {

template <Game G>
class Search : public search::Search<Tree<G>> {
  using Base = search::Search<Tree<G>>;

 public:
  using Base::Base;
  using Base::run;

  // Each of `blocks` gets a thread besides the slice's, which may then have none.
  void run(std::uint32_t visits, const Slice& slice, std::span<BlockEvaluator<G>* const> blocks) {
    if (blocks.empty()) return run(visits, slice);
    if (workers_.size() < blocks.size()) workers_.resize(blocks.size());
    this->runBeside(
        visits, slice, static_cast<int>(blocks.size()),
        [&](int i, const Slice& shared) { runBlocks(*blocks[i], workers_[i], shared); });
  }

 private:
  // The games of a failed launch are missing from the visits, so the next run makes up for them.
  void runBlocks(BlockEvaluator<G>& evaluator, BlockWorker<G>& worker, const Slice& slice) {
    for (bool isWorking = true; isWorking && !slice.isOver();) {
      Launch shape = evaluator.nextLaunch();
      if (this->parallelism() == Parallelism::Block) {
        shape.leaves = std::min(shape.leaves, static_cast<int>(this->trees().size()));
      }
      const int games = this->budget().claim(shape.leaves * shape.gamesPerLeaf, shape.gamesPerLeaf);
      if (games == 0) return;
      shape.gamesPerLeaf = std::min(shape.gamesPerLeaf, games);
      shape.leaves = games / shape.gamesPerLeaf;
      const std::size_t firstTree = nextTree_.fetch_add(shape.leaves, std::memory_order_relaxed);
      isWorking = worker.launch(this->game(), this->trees(), firstTree, shape,
                                this->budget().takePlaces(games), evaluator);
    }
  }

  std::vector<BlockWorker<G>> workers_;
  std::atomic<std::size_t> nextTree_{0};
};

}  // namespace yomi::search::rave
