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

  // It has no root until the strategy's moveRootTo(). That, and its restore(), may not be called
  // with a batch in flight.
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

  void retune(const Tuning& tuning) { tuning_ = tuning; }
  void setFocus(std::optional<Focus<Move>> focus) { focus_ = focus; }

  // Takes back the virtual losses of a batch that will never be evaluated.
  template <class Batch>
  static void abandon(const Batch& batch) {
    for (const auto& fork : batch.forks) {
      const std::scoped_lock lock(fork.node->lock);
      for (const auto& step : batch.stepsOf(fork)) {
        step.edge->inFlight -= step.descents * batch.deal.weight;
      }
    }
  }

 protected:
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

  // Keeps what is known below `node`, which stands for `game`, and frees the rest.
  void makeRoot(Node& node, const G& game) {
    root_ = &node;
    // The node may have been reached by another line, along which other moves were legal.
    for (Edge& edge : node.edges) {
      if (!game.allows(edge.move)) edge = {.prior = edge.prior, .move = edge.move};
    }
    table_.keepOnly(root_);
  }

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

 private:
  static constexpr float kForbidden = std::numeric_limits<float>::lowest();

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

  Tuning tuning_;
  std::size_t memoryBytes_;
  float scoreSpread_;
  Node* root_ = nullptr;
  std::optional<Focus<Move>> focus_;
  NodeTable<Node> table_;
};

}  // namespace yomi::search
