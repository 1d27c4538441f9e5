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

  // What every tree's root is made from.
  static Expansion<Move> startAt(const G& game, Evaluator& /*evaluator*/) {
    Expansion<Move> expansion{game.key(), {}};
    game.listOptions(expansion.options);
    return expansion;
  }

  void moveRootTo(const G& game, const Expansion<Move>& start) {
    this->makeRoot(grownNode(game, start), game);
  }

  // Gives the end of `line` (the root, if it is empty) the results of an earlier search, unless it
  // has more already. A line with a move that is not an option is ignored.
  void restore(const G& game, std::span<const Move> line, const Tally& tally,
               Evaluator& evaluator) {
    Node& root = this->mutableRoot();
    if (!line.empty()) return restoreBelow(root, game, line, GameTally(tally), evaluator);
    if (root.total.visits < tally.visits) root.total = GameTally(tally);
  }

  int batchSize() const { return this->tuning().batchSize; }

  // Moves rank by their visits alone.
  static const Edge* preferredAt(const Node& /*node*/, Utility /*utility*/) { return nullptr; }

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
        count(*fork, batch);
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

  Node& grownNode(const G& game, const Expansion<Move>& expansion) {
    Node& node = *this->table().insert(Base::newNode(game, expansion.key));
    this->table().resize(node, [&] { node.addEdges(expansion.options); });
    return node;
  }

  void restoreBelow(Node& node, const G& game, std::span<const Move> line, const GameTally& sums,
                    Evaluator& evaluator) {
    const auto edge = std::ranges::find(node.edges, line.front(), &Edge::move);
    if (edge == node.edges.end() || !game.allows(edge->move)) return;
    if (line.size() == 1) {
      if (edge->played.visits >= sums.visits) return;
      edge->played = sums;
      GameTally total;
      for (const Edge& each : node.edges) total += each.played;
      if (node.total.visits < total.visits) node.total = total;
      return;
    }
    const G next = game.after(edge->move);
    if (next.isOver() || line.size() > Base::kMaxDepth) return;
    if (edge->child == nullptr) edge->child = &grownNode(next, startAt(next, evaluator));
    restoreBelow(*edge->child, next, line.subspan(1), sums, evaluator);
  }

  // Turns a fork's virtual losses into its results. The caller holds the node's lock.
  static void count(const typename Batch::Fork& fork, Batch& batch) {
    for (const auto& step : batch.stepsOf(fork)) {
      GameTally sum;
      for (const auto& evaluation : batch.evaluationsBelow(step)) sum += evaluation.outcome;
      step.edge->played += sum;
      step.edge->inFlight -= step.descents * batch.deal.weight;
      fork.node->total += sum;
    }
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
