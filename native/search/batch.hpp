// The visits of one trip down the tree, from selection to back-up. Each thread reuses its own.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace yomi::search {

// How many descents a batch starts with, and what each stands for.
struct Deal {
  int descents = 1;
  int together = 1;  // how many are sent down an edge at a time
  int weight = 1;    // in visits; more when a block of games is played for each
};

template <class Node, class Leaf, class Evaluation>
struct BasicBatch {
  // An edge that some descents took. The trip is depth-first, so the leaves below it lie next to
  // each other.
  struct Step {
    typename Node::Edge* edge;
    // The edge as they found it.
    Node* child;
    std::uint32_t visitsBefore;
    bool wasIdle;

    int descents = 0;
    std::size_t firstLeaf = 0;
    std::size_t endLeaf = 0;
  };

  // A node that they went through. It comes before those below it.
  struct Fork {
    Node* node;
    std::size_t firstStep;
    std::size_t endStep;
  };

  Deal deal;
  std::vector<Fork> forks;
  std::vector<Step> steps;
  std::vector<const Leaf*> leaves;  // one for each descent that counts, as is the next
  std::vector<Evaluation> evaluations;
  std::uint64_t firstIndex = 0;  // the first leaf's place in the random stream
  bool hasExpanded = false;      // whether a node got its edges on the way
  std::vector<float> urgencies;  // scratch space

  void reset(Deal newDeal) {
    deal = newDeal;
    forks.clear();
    steps.clear();
    leaves.clear();
    hasExpanded = false;
  }

  std::span<const Step> stepsOf(const Fork& fork) const {
    return std::span(steps).subspan(fork.firstStep, fork.endStep - fork.firstStep);
  }

  std::span<Evaluation> evaluationsBelow(const Step& step) {
    return std::span(evaluations).subspan(step.firstLeaf, step.endLeaf - step.firstLeaf);
  }

  // Evaluates one of `parts` equal shares of the leaves.
  template <class Evaluator>
  void evaluate(Evaluator& evaluator, std::size_t part = 0, std::size_t parts = 1) {
    const std::size_t begin = leaves.size() * part / parts;
    const std::size_t count = leaves.size() * (part + 1) / parts - begin;
    if (count == 0) return;
    evaluator.evaluate(std::span(leaves).subspan(begin, count), firstIndex + begin,
                       std::span(evaluations).subspan(begin, count));
  }
};

}  // namespace yomi::search
