// The tree of a search by a network. A leaf's priors arrive with its value, so it joins the tree at
// back-up. Until then, any other descent that reaches it has collided: it would learn nothing new,
// and is no visit.
#pragma once

#include <deque>

#include "search/puct/appraisal.hpp"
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

  // A step keeps its `child` only if that has news for the edge.
  struct Batch : BasicBatch<Node, G, Evaluation<Move>> {
    std::deque<G> states;  // all along the way, since the evaluator may ask how a leaf came about
    std::vector<std::size_t> newcomers;  // the steps whose leaves are to join the tree
    Utility utility{};
    std::vector<Estimate> tried;  // scratch space
  };

  using Base::Base;

  // What every tree's root is made from.
  static Evaluation<Move> startAt(const G& game, Evaluator& evaluator) {
    return evaluator.evaluateRoot(game);
  }

  void moveRootTo(const G& game, const Evaluation<Move>& start) {
    Node& node = *this->table().insert(Base::newNode(game, start.expansion.key));
    if (!node.isEvaluated) takeIn(node, start, this->utilityAt(node.total));
    this->table().resize(node, [&] { node.setEdges(start.expansion.options); });
    this->makeRoot(node, game);
    corrections_.forgetUnused();
    reconsiderRoot();
  }

  // Gives the end of `line` (the root, if it is empty) the results of an earlier search, unless it
  // has more already. A line with a move that is not an option is ignored. It evaluates nothing.
  void restore(const G& game, std::span<const Move> line, const Tally& tally,
               Evaluator& evaluator) {
    if (tally.visits == 0) return;
    Node& root = this->mutableRoot();
    if (line.empty()) {
      inherit(root, Estimate::ofSaved(tally), tally.visits, this->utilityAt(tally));
    } else {
      restoreBelow(root, game, line, Estimate::ofSaved(tally), evaluator);
    }
    reconsiderRoot();
  }

  int batchSize() {
    Node& root = this->mutableRoot();
    const std::scoped_lock lock(root.lock);
    return std::max(this->tuning().batch.descentsAt(root.total.visits),
                    this->tuning().batchOnDevice.descentsAt(root.total.visits));
  }

  const Edge* preferredAt(const Node& node, Utility utility) const {
    return Appraisal<Move>(this->tuning(), utility).safestMove(node);
  }

  // Chooses a batch's leaves under virtual loss. `game` is the root's, and outlives the batch.
  void gather(const G& game, Deal deal, Batch& batch) {
    batch.reset({.descents = deal.descents});  // Descents that went together would collide.
    batch.states.clear();
    batch.newcomers.clear();
    const Outlook outlook = this->outlook(1);
    batch.utility = outlook.utility;
    descend(this->mutableRoot(), game, deal.descents, 0, outlook, batch);
    batch.evaluations.resize(batch.leaves.size());
  }

  void backUp(Batch& batch) {
    for (const std::size_t step : batch.newcomers) welcome(batch.steps[step], batch);
    for (auto fork = batch.forks.rbegin(); fork != batch.forks.rend(); ++fork) {
      const std::scoped_lock lock(fork->node->lock);
      for (const Step& step : batch.stepsOf(*fork)) update(step, batch);
      reconsider(*fork->node, batch);
    }
  }

 private:
  using typename Base::Outlook;
  using Step = typename Batch::Step;

  enum class Reception : std::uint8_t { Open, Closed, Unevaluated };

  void descend(Node& node, const G& game, int descents, int depth, const Outlook& outlook,
               Batch& batch) {
    const auto fork = this->select(node, game, descents, outlook.utility, batch);
    for (std::size_t i = fork.firstStep; i < fork.endStep; ++i) {
      Step step = batch.steps[i];
      step.firstLeaf = batch.leaves.size();
      const G& next = batch.states.emplace_back(game.after(step.edge->move));
      const bool mayDeepen = depth < Base::kMaxDepth && !next.isOver();
      const Reception reception = mayDeepen ? enter(step, outlook, batch) : Reception::Closed;
      if (reception == Reception::Open) {
        descend(*step.child, next, step.descents, depth + 1, outlook, batch);
      } else {
        step.child = nullptr;
        if (reception == Reception::Closed && step.visitsBefore > 0) {
          // A known leaf is visited again and again: only so can its value weigh more.
          batch.leaves.insert(batch.leaves.end(), step.descents, &next);
        } else if (step.wasIdle) {
          if (reception == Reception::Unevaluated) batch.newcomers.push_back(i);
          batch.leaves.push_back(&next);
        }
      }
      step.endLeaf = batch.leaves.size();
      batch.steps[i] = step;
    }
  }

  // A bud gets its edges once it has had enough visits.
  Reception enter(const Step& step, const Outlook& outlook, Batch& batch) {
    if (step.child == nullptr) {
      return outlook.visitsToExpand == Base::kNever ? Reception::Closed : Reception::Unevaluated;
    }
    Node& child = *step.child;
    const std::scoped_lock lock(child.lock);
    if (!child.isEvaluated) return Reception::Unevaluated;
    if (child.edges.empty() && step.visitsBefore >= outlook.visitsToExpand) {
      this->table().resize(child, [&] { child.setEdges(child.bud); });
      batch.hasExpanded = true;
    }
    return child.edges.empty() ? Reception::Closed : Reception::Open;
  }

  // The leaf's node may be there already, from another line or from a saved one.
  void welcome(Step& step, Batch& batch) {
    const Evaluation<Move>& evaluation = batch.evaluations[step.firstLeaf];
    const auto& expansion = evaluation.expansion;
    Node& node = *this->table().insert(Base::newNode(*batch.leaves[step.firstLeaf], expansion.key));
    step.child = &node;
    const std::scoped_lock lock(node.lock);
    if (node.isEvaluated) return;
    takeIn(node, evaluation, batch.utility);
    this->table().resize(node, [&] {
      if (!node.edges.empty()) return node.setEdges(expansion.options);
      node.bud = expansion.options;
    });
    reconsider(node, batch);
  }

  void takeIn(Node& node, const Evaluation<Move>& evaluation, Utility utility) {
    node.isEvaluated = true;
    node.own = estimateOf(evaluation, utility);
    node.own.visits = 0;
    if (evaluation.likeness) node.correction = corrections_.join(*evaluation.likeness);
  }

  // Turns a step's virtual losses into its results. The caller holds the lock of the edge's node.
  void update(const Step& step, Batch& batch) {
    Edge& edge = *step.edge;
    edge.inFlight -= step.descents;
    const auto evaluations = batch.evaluationsBelow(step);
    if (step.child == nullptr) {
      for (const auto& each : evaluations) {
        edge.played.absorb(estimateOf(each, batch.utility), batch.utility);
      }
      return;
    }
    Node& child = *(edge.child = step.child);
    const std::scoped_lock lock(child.lock);  // Locks are taken downward only.
    const auto visits = static_cast<std::uint32_t>(edge.played.visits + evaluations.size());
    if (visits == 0) return;
    if (inherit(child, edge.played, visits - 1, batch.utility)) reconsider(child, batch);
    edge.played = child.total.rescaled(visits, child.total.visits + 1);
  }

  // Makes the node's visits up to `visits` with what was known without it. Returns whether it did.
  static bool inherit(Node& node, const Estimate& known, std::uint32_t visits, Utility utility) {
    if (node.total.visits >= visits || known.visits == 0) return false;
    node.own.absorb(known.rescaled(visits - node.total.visits, known.visits), utility);
    return true;
  }

  Estimate estimateOf(const Evaluation<Move>& evaluation, Utility utility) const {
    constexpr float kHeaviest = 8;
    Estimate estimate = Estimate::ofSaved(evaluation.outcome);
    if (const auto doubt = evaluation.doubt) {
      const float error = 2 * utility.perNetWin * doubt->value + utility.perPoint * doubt->score;
      estimate.weight = 1 / (error / this->tuning().usualDoubt + 1 / kHeaviest);
    }
    return estimate;
  }

  void reconsider(Node& node, Batch& batch) const {
    Appraisal<Move>(this->tuning(), batch.utility).reconsider(node, batch.tried);
  }

  void reconsiderRoot() {
    Node& root = this->mutableRoot();
    std::vector<Estimate> tried;
    Appraisal<Move>(this->tuning(), this->utilityAt(root.total)).reconsider(root, tried);
  }

  void restoreBelow(Node& node, const G& game, std::span<const Move> line, const Estimate& saved,
                    Evaluator& evaluator) {
    Edge* const edge = edgeToRestore(node, game, line.front());
    if (edge == nullptr) return;
    if (line.size() == 1) {
      if (edge->played.visits < saved.visits) edge->played = saved;
      return;
    }
    const G next = game.after(edge->move);
    if (next.isOver() || line.size() > Base::kMaxDepth) return;
    if (edge->child == nullptr) {
      edge->child = this->table().insert(Base::newNode(next, evaluator.keyOf(next)));
    }
    restoreBelow(*edge->child, next, line.subspan(1), saved, evaluator);
  }

  // A node that has no options yet takes any legal move on trust.
  Edge* edgeToRestore(Node& node, const G& game, Move move) {
    if (!game.isLegal(move) || !game.allows(move)) return nullptr;
    const auto find = [&] { return std::ranges::find(node.edges, move, &Edge::move); };
    this->table().resize(node, [&] {
      if (!node.bud.empty()) node.setEdges(node.bud);
      if (!node.isEvaluated && find() == node.edges.end()) node.edges.push_back({.move = move});
    });
    return find() == node.edges.end() ? nullptr : &*find();
  }

  Corrections corrections_;
};

}  // namespace yomi::search::puct
