// What the trees of both strategies share. Any number of threads may gather and back up at once.
//
// A batch goes down as a whole and splits at each node. So a node is locked and scored once per
// batch, not once per visit, which keeps the root from becoming what threads queue for.
#pragma once

#include <algorithm>
#include <limits>
#include <mutex>
#include <optional>

#include "search/batch.hpp"
#include "search/node_table.hpp"
#include "search/settings.hpp"
#include "search/tally.hpp"
#include "search/utility.hpp"

namespace yomi::search {

// `Urgency` is a strategy's formula, and names its node and its tuning.
template <Game G, class Urgency>
class BasicTree {
 public:
  using State = G;
  using Move = typename G::Move;
  using Node = typename Urgency::Node;
  using Edge = typename Node::Edge;
  using Tuning = typename Urgency::Tuning;

  // It has no root until moveRootTo().
  BasicTree(const Tuning& tuning, std::size_t memoryBytes, float scoreSpread)
      : tuning_(tuning),
        memoryBytes_(memoryBytes),
        scoreSpread_(scoreSpread),
        table_(memoryBytes) {}

  const Node& root() const { return *root_; }
  std::size_t bytes() const { return table_.bytes(); }

  template <class Sums>
  Utility utilityAt(const Sums& root) const {
    return Utility::at(root, tuning_.scoreShare, scoreSpread_);
  }
  Urgency urgencyAt(const Node& node, Utility utility) const {
    return {node, &node == root_, utility, tuning_};
  }

  // Keeps what is known below `game` and frees the rest. No batch may be in flight.
  void moveRootTo(const G& game, const Expansion<Move>& expansion) {
    root_ = grownNode(game, expansion);
    // The node may have been reached by another line, along which other moves were legal.
    for (Edge& edge : root_->edges) {
      if (!game.allows(edge.move)) edge = {.prior = edge.prior, .move = edge.move};
    }
    table_.keepOnly(root_);
  }

  void setFocus(std::optional<Focus<Move>> focus) { focus_ = focus; }

  // Gives the end of `line` (the root, if it is empty) the results of an earlier search, unless it
  // has more already. A line with a move that is not an option is ignored. `expansionOf(game)` is
  // asked for the nodes that the line lacks. No search may be running.
  template <class ExpansionOf>
  void restore(const G& game, std::span<const Move> line, const Tally& tally,
               ExpansionOf expansionOf) {
    if (!line.empty()) return restoreBelow(*root_, game, line, Sums(tally), expansionOf);
    if (root_->total.visits < tally.visits) root_->total = Sums(tally);
  }

 protected:
  using Sums = typename Node::Sums;

  // Bounds the recursion.
  static constexpr int kMaxDepth = 120;
  static constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();

  // What holds for the whole of one batch's way down.
  struct Outlook {
    Utility utility;
    std::uint32_t visitsToExpand;  // kNever once the memory is spent
  };

  const Tuning& tuning() const { return tuning_; }
  Node& mutableRoot() { return *root_; }
  NodeTable<Node>& table() { return table_; }

  // The visits that a leaf needs double with each eighth of the memory, so the last bytes go to the
  // lines that matter most.
  Outlook outlook(std::uint32_t leastVisitsToExpand) {
    const std::size_t eighths = table_.bytes() * 8 / memoryBytes_;
    const bool isSpent = eighths >= 8;
    const std::scoped_lock lock(root_->lock);
    return {utilityAt(root_->total), isSpent ? kNever : leastVisitsToExpand << eighths};
  }

  static std::unique_ptr<Node> newNode(const G& game, std::uint64_t key) {
    auto node = std::make_unique<Node>();
    node->key = key;
    node->mover = game.toPlay();
    return node;
  }

  // Deals descents out to the most urgent edges, and adds a step for each edge that gets any.
  template <class Batch>
  typename Batch::Fork select(Node& node, const G& game, int descents, Utility utility,
                              Batch& batch) {
    auto& steps = batch.steps;
    std::vector<float>& urgencies = batch.urgencies;
    const std::size_t firstStep = steps.size();
    urgencies.resize(node.edges.size());

    const std::scoped_lock lock(node.lock);
    const Urgency urgency = urgencyAt(node, utility);
    std::ranges::transform(node.edges, urgencies.begin(),
                           [&](const Edge& edge) { return urgency.of(edge); });
    while (descents > 0) {
      if (&node == root_ && focus_) raiseFocus(urgencies);
      const auto best = std::ranges::max_element(urgencies);
      Edge& edge = node.edges[best - urgencies.begin()];
      auto step =
          std::ranges::find(steps.begin() + firstStep, steps.end(), &edge, &Batch::Step::edge);
      if (step == steps.end()) {
        if (!game.allows(edge.move)) {
          *best = kForbidden;
          continue;
        }
        step = steps.insert(step, {&edge, edge.child, edge.played.visits, edge.inFlight == 0});
      }
      const int dealt = std::min(batch.deal.together, descents);
      descents -= dealt;
      step->descents += dealt;
      edge.inFlight += dealt * batch.deal.weight;
      *best = urgency.of(edge);
    }
    return batch.forks.emplace_back(typename Batch::Fork{&node, firstStep, steps.size()});
  }

  // Turns a fork's virtual losses into its results. The caller holds the node's lock.
  template <class Batch>
  static void count(const typename Batch::Fork& fork, Batch& batch) {
    for (const auto& step : batch.stepsOf(fork)) {
      Sums sum;
      for (const auto& evaluation : batch.evaluationsBelow(step)) sum += evaluation.outcome;
      step.edge->played += sum;
      step.edge->inFlight -= step.descents * batch.deal.weight;
      fork.node->total += sum;
    }
  }

 private:
  static constexpr float kForbidden = std::numeric_limits<float>::lowest();

  Node* grownNode(const G& game, const Expansion<Move>& expansion) {
    Node* const node = table_.insert(newNode(game, expansion.key));
    table_.grow(*node, expansion.options);
    return node;
  }

  void raiseFocus(std::vector<float>& urgencies) const {
    const auto begun = [](const Edge& edge) { return edge.played.visits + edge.inFlight; };
    const auto focused = std::ranges::find(root_->edges, focus_->move, &Edge::move);
    if (focused == root_->edges.end()) return;
    const auto most = static_cast<float>(begun(*std::ranges::max_element(root_->edges, {}, begun)));
    float& urgency = urgencies[focused - root_->edges.begin()];
    if (urgency != kForbidden && static_cast<float>(begun(*focused)) < focus_->share * most) {
      urgency = std::numeric_limits<float>::max();
    }
  }

  template <class ExpansionOf>
  void restoreBelow(Node& node, const G& game, std::span<const Move> line, const Sums& sums,
                    ExpansionOf expansionOf) {
    const auto edge = std::ranges::find(node.edges, line.front(), &Edge::move);
    if (edge == node.edges.end() || !game.allows(edge->move)) return;
    if (line.size() == 1) {
      if (edge->played.visits >= sums.visits) return;
      edge->played = sums;
      Sums total;
      for (const Edge& each : node.edges) total += each.played;
      if (node.total.visits < total.visits) node.total = total;
      return;
    }
    const G next = game.after(edge->move);
    if (next.isOver() || line.size() > kMaxDepth) return;
    if (edge->child == nullptr || edge->child->edges.empty()) {
      edge->child = grownNode(next, expansionOf(next));
    }
    restoreBelow(*edge->child, next, line.subspan(1), sums, expansionOf);
  }

  Tuning tuning_;
  std::size_t memoryBytes_;
  float scoreSpread_;
  Node* root_ = nullptr;
  std::optional<Focus<Move>> focus_;
  NodeTable<Node> table_;
};

}  // namespace yomi::search
