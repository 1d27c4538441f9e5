// One thread's launches on a BlockEvaluator: leaves are drawn from one tree or from many, judged
// together by a block of games each, and backed up.
#pragma once

#include <memory>
#include <vector>

#include "search/rave/tree.hpp"

namespace yomi::search::rave {

template <Game G>
class alignas(kCacheLine) BlockWorker {
 public:
  using Trees = std::span<const std::unique_ptr<Tree<G>>>;

  // The leaves are shared evenly between the trees, from `firstTree` on. If the evaluator fails,
  // the trees count none of the games, and the result is false.
  bool launch(const G& game, Trees trees, std::size_t firstTree, Launch shape,
              std::uint64_t firstIndex, BlockEvaluator<G>& evaluator) {
    const int used = std::min(shape.leaves, static_cast<int>(trees.size()));
    const auto treeOf = [&](int i) -> Tree<G>& { return *trees[(firstTree + i) % trees.size()]; };
    if (std::ssize(batches_) < used) batches_.resize(used);
    leaves_.clear();
    for (int i = 0; i < used; ++i) {
      const Deal deal{.descents = (shape.leaves + i) / used, .weight = shape.gamesPerLeaf};
      treeOf(i).gather(game, deal, batches_[i]);
      leaves_.insert(leaves_.end(), batches_[i].leaves.begin(), batches_[i].leaves.end());
    }

    evaluations_.resize(leaves_.size());
    const bool isDone = evaluator.evaluate(leaves_, shape.gamesPerLeaf, firstIndex, evaluations_);
    auto next = evaluations_.begin();
    for (int i = 0; i < used; ++i) {
      for (Evaluation<G>& evaluation : batches_[i].evaluations) {
        evaluation = isDone ? *next++ : Evaluation<G>{};
      }
      treeOf(i).backUp(batches_[i]);
    }
    return isDone;
  }

 private:
  std::vector<typename Tree<G>::Batch> batches_;
  std::vector<const typename G::Leaf*> leaves_;
  std::vector<Evaluation<G>> evaluations_;
};

}  // namespace yomi::search::rave
