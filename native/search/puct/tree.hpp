// The tree of a search by a network. A leaf's priors arrive with its value, so it joins the tree at
// back-up. Until then, any other descent that reaches it has collided: it would learn nothing new,
// and is no visit.
#pragma once

#include <deque>

#include "search/puct/evaluator.hpp"
#include "search/puct/urgency.hpp"
#include "search/tree.hpp"

namespace yomi::search::puct {

template <Game G>
class Tree : public BasicTree<G, Urgency<typename G::Move>> {
  using Base = BasicTree<G, Urgency<typename G::Move>>;

 public:
  using typename Base::Edge;
  using typename Base::Move;
  using typename Base::Node;
  using Evaluator = puct::Evaluator<G>;

  struct Batch : BasicBatch<Node, G, Evaluation<Move>> {
    // A leaf that is to become a bud.
    struct Newcomer {
      Node* parent;
      Edge* edge;
      std::size_t leaf;
    };

    std::deque<G> states;  // all along the way, since the evaluator may ask how a leaf came about
    std::vector<Newcomer> newcomers;
  };

  using Base::Base;

  static Expansion<Move> expansionOf(const G& game, Evaluator& evaluator) {
    return evaluator.expansionOf(game);
  }

  // Chooses a batch's leaves under virtual loss. `game` is the root's, and outlives the batch.
  void gather(const G& game, Deal deal, Batch& batch) {
    batch.reset({.descents = deal.descents});  // Descents that went together would collide.
    batch.states.clear();
    batch.newcomers.clear();
    descend(this->mutableRoot(), game, deal.descents, 0, this->outlook(1), batch);
    batch.evaluations.resize(batch.leaves.size());
  }

  void backUp(Batch& batch) {
    for (const auto& newcomer : batch.newcomers) addBud(newcomer, batch);
    for (auto fork = batch.forks.rbegin(); fork != batch.forks.rend(); ++fork) {
      const std::scoped_lock lock(fork->node->lock);
      Base::count(*fork, batch);
    }
  }

 private:
  using typename Base::Outlook;
  using Step = typename Batch::Step;

  void descend(Node& node, const G& game, int descents, int depth, const Outlook& outlook,
               Batch& batch) {
    const auto fork = this->select(node, game, descents, outlook.utility, batch);
    const bool mayDeepen = depth < Base::kMaxDepth;
    for (std::size_t i = fork.firstStep; i < fork.endStep; ++i) {
      Step step = batch.steps[i];
      step.firstLeaf = batch.leaves.size();
      const G& next = batch.states.emplace_back(game.after(step.edge->move));
      if (step.child != nullptr && mayDeepen && enter(step, outlook, batch)) {
        descend(*step.child, next, step.descents, depth + 1, outlook, batch);
      } else {
        addLeaf(node, step, next, mayDeepen && outlook.visitsToExpand != Base::kNever, batch);
      }
      step.endLeaf = batch.leaves.size();
      batch.steps[i] = step;
    }
  }

  // Returns whether the step's child has edges, which a bud gets once it has had enough visits.
  bool enter(const Step& step, const Outlook& outlook, Batch& batch) {
    Node& child = *step.child;
    const std::scoped_lock lock(child.lock);
    if (child.edges.empty() && step.visitsBefore >= outlook.visitsToExpand) {
      this->table().grow(child, child.bud);
      batch.hasExpanded = true;
    }
    return !child.edges.empty();
  }

  // Where the game is over or the tree can't grow, a known leaf is visited again and again: that is
  // the only way for its value to weigh more.
  static void addLeaf(Node& parent, const Step& step, const G& leaf, bool hasRoom, Batch& batch) {
    const bool becomesBud = step.child == nullptr && hasRoom && !leaf.isOver();
    if (!becomesBud && step.visitsBefore > 0) {
      batch.leaves.insert(batch.leaves.end(), step.descents, &leaf);
    } else if (step.wasIdle) {
      if (becomesBud) batch.newcomers.push_back({&parent, step.edge, batch.leaves.size()});
      batch.leaves.push_back(&leaf);
    }
  }

  void addBud(const typename Batch::Newcomer& newcomer, const Batch& batch) {
    const Expansion<Move>& expansion = batch.evaluations[newcomer.leaf].expansion;
    auto node = Base::newNode(*batch.leaves[newcomer.leaf], expansion.key);
    node->bud = expansion.options;
    Node* const child = this->table().insert(std::move(node));
    const std::scoped_lock lock(newcomer.parent->lock);
    newcomer.edge->child = child;
  }
};

}  // namespace yomi::search::puct
