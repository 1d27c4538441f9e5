// The tree of a search by playouts. Every descent is a visit, as each plays a game of its own, and
// a leaf is expanded on the way down, from the game's own priors.
#pragma once

#include "search/rave/urgency.hpp"
#include "search/tree.hpp"

namespace yomi::search::rave {

template <Game G>
class Tree : public BasicTree<G, Urgency<typename G::Move>> {
  using Base = BasicTree<G, Urgency<typename G::Move>>;

 public:
  using typename Base::Edge;
  using typename Base::Move;
  using typename Base::Node;
  using Evaluator = rave::Evaluator<G>;

  struct Batch : BasicBatch<Node, typename G::Leaf, Evaluation<G>> {
    std::vector<typename G::Leaf> distinctLeaves;
    // Scratch space.
    std::vector<Option<Move>> options;
    std::vector<GameTally> raveByMove = std::vector<GameTally>(Move::kIndexCount);
  };

  using Base::Base;

  static Expansion<Move> expansionOf(const G& game, Evaluator& /*evaluator*/) {
    Expansion<Move> expansion{game.key(), {}};
    game.listOptions(expansion.options);
    return expansion;
  }

  // Chooses a batch's leaves under virtual loss. `game` is the root's.
  void gather(const G& game, Deal deal, Batch& batch) {
    batch.reset(deal);
    batch.distinctLeaves.clear();
    batch.distinctLeaves.reserve(deal.descents);  // so that pointers to them stay valid
    const Outlook outlook = this->outlook(this->tuning().visitsToExpand);
    descend(this->mutableRoot(), game, deal.descents, 0, outlook, batch);
    batch.evaluations.resize(batch.leaves.size());
  }

  void backUp(Batch& batch) {
    const bool learnsFirstPlays = this->tuning().raveLimit > 0;
    // From the leaves upward, so that each node sees the moves made below it as first played.
    for (auto fork = batch.forks.rbegin(); fork != batch.forks.rend(); ++fork) {
      if (learnsFirstPlays) sumFirstPlays(*fork, batch);
      {
        const std::scoped_lock lock(fork->node->lock);
        Base::count(*fork, batch);
        if (!learnsFirstPlays) continue;
        for (Edge& edge : fork->node->edges) edge.later += batch.raveByMove[edge.move.index()];
      }
      std::ranges::fill(batch.raveByMove, GameTally{});
    }
  }

 private:
  using typename Base::Outlook;

  void descend(Node& node, const G& game, int descents, int depth, const Outlook& outlook,
               Batch& batch) {
    const auto fork = this->select(node, game, descents, outlook.utility, batch);
    for (std::size_t i = fork.firstStep; i < fork.endStep; ++i) {
      auto step = batch.steps[i];
      step.firstLeaf = batch.leaves.size();
      const G next = game.after(step.edge->move);
      if (step.child == nullptr && step.visitsBefore >= outlook.visitsToExpand && !next.isOver()) {
        step.child = expand(node, *step.edge, next, batch);
      }
      if (step.child != nullptr && depth < Base::kMaxDepth) {
        descend(*step.child, next, step.descents, depth + 1, outlook, batch);
      } else {
        const auto& leaf = batch.distinctLeaves.emplace_back(next.leaf());
        batch.leaves.insert(batch.leaves.end(), step.descents, &leaf);
      }
      step.endLeaf = batch.leaves.size();
      batch.steps[i] = step;
    }
  }

  Node* expand(Node& parent, Edge& edge, const G& game, Batch& batch) {
    Node* child = this->table().find(game.key());
    if (child == nullptr) {
      batch.options.clear();
      game.listOptions(batch.options);
      auto node = Base::newNode(game, game.key());
      node->addEdges(batch.options);
      child = this->table().insert(std::move(node));
    }
    batch.hasExpanded = true;
    const std::scoped_lock lock(parent.lock);
    return edge.child = child;
  }

  static void sumFirstPlays(const typename Batch::Fork& fork, Batch& batch) {
    const auto side = static_cast<std::size_t>(fork.node->mover);
    for (const auto& step : batch.stepsOf(fork)) {
      for (Evaluation<G>& evaluation : batch.evaluationsBelow(step)) {
        evaluation.firstPlayed[side].add(step.edge->move);
        evaluation.firstPlayed[1 - side].remove(step.edge->move);
        const GameTally outcome = evaluation.outcome;
        evaluation.firstPlayed[side].forEach(
            [&](Move move) { batch.raveByMove[move.index()] += outcome; });
        for (const auto& [move, games] : evaluation.partlyPlayed) {
          if (evaluation.firstPlayed[0].has(move) || evaluation.firstPlayed[1].has(move)) continue;
          batch.raveByMove[move.index()] += games[side];
        }
      }
    }
  }
};

}  // namespace yomi::search::rave
