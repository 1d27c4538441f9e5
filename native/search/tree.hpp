// One search tree: select, expand and back up. Any number of threads may do these at once.
//
// A batch goes down as a whole and splits at each node. So a node is locked and scored once per
// batch, not once per playout, which keeps the root from becoming what threads queue for.
#pragma once

#include <algorithm>
#include <limits>
#include <mutex>
#include <new>
#include <optional>

#include "search/batch.hpp"
#include "search/node_table.hpp"
#include "search/urgency.hpp"

namespace yomi::search {

template <Game G>
class Tree {
 public:
  using Move = typename G::Move;

  Tree(const Settings& settings, const G& game)
      : settings_(settings), table_(settings.memoryBytes) {
    moveRootTo(game);
  }

  const Node<Move>& root() const { return *root_; }
  std::size_t bytes() const { return table_.bytes(); }

  // Keeps what is known below `game` and frees the rest. No batch may be in flight.
  void moveRootTo(const G& game) {
    std::vector<Option<Move>> options;
    root_ = nodeFor(game, options);
    if (options.empty()) game.listOptions(options);
    table_.grow(*root_, options);
    // The node may have been reached by another line, along which other moves were legal.
    for (Edge<Move>& edge : root_->edges) {
      if (!game.allows(edge.move)) edge = {{}, {}, nullptr, edge.prior, edge.move};
    }
    table_.keepOnly(root_);
  }

  void setFocus(std::optional<Focus<Move>> focus) { focus_ = focus; }

  // Gives the end of `line` (the root, if it is empty) the results of an earlier search, unless it
  // has more already. A line with a move that is not an option is ignored.
  void restore(const G& game, std::span<const Move> line, const Tally& tally) {
    if (!line.empty()) return restoreBelow(*root_, game, line, tally);
    if (root_->total.visits < tally.visits) root_->total = tally;
  }

  // Fills a batch that has been reset, choosing leaves under virtual loss for `perLeaf` playouts at
  // a time. `game` is the root's.
  void gather(const G& game, int perLeaf, Batch<G>& batch) {
    Descent descent{batch, {}, perLeaf, visitsToExpand()};
    {
      const std::scoped_lock lock(root_->lock);
      descent.utility = Utility::at(root_->total, settings_);
    }
    descend(*root_, game, static_cast<int>(batch.evaluations.size()), 0, descent);
  }

  void backUp(Batch<G>& batch) {
    // From the leaves upward, so that each node sees the moves made below it as first played.
    for (auto visit = batch.visits.rbegin(); visit != batch.visits.rend(); ++visit) {
      const auto steps =
          std::span(batch.steps).subspan(visit->firstStep, visit->endStep - visit->firstStep);
      if (usesRave()) sumRave(visit->node->mover, steps, batch);
      update(*visit->node, steps, batch);
    }
  }

 private:
  using Step = typename Batch<G>::Step;

  // Bounds the recursion.
  static constexpr int kMaxDepth = 120;
  static constexpr float kForbidden = std::numeric_limits<float>::lowest();

  struct Descent {
    Batch<G>& batch;
    Utility utility;
    int perLeaf;
    std::uint32_t visitsToExpand;
  };

  bool usesRave() const { return settings_.tuning.raveLimit > 0; }

  // Doubles with each eighth of the budget, so the last bytes go to the lines that matter most.
  std::uint32_t visitsToExpand() const {
    const std::size_t eighths = table_.bytes() * 8 / settings_.memoryBytes;
    if (eighths >= 8) return std::numeric_limits<std::uint32_t>::max();
    return static_cast<std::uint32_t>(settings_.tuning.visitsToExpand) << eighths;
  }

  Node<Move>* nodeFor(const G& game, std::vector<Option<Move>>& options) {
    if (Node<Move>* known = table_.find(game.key())) return known;
    options.clear();
    game.listOptions(options);
    auto node = std::make_unique<Node<Move>>();
    node->key = game.key();
    node->mover = game.toPlay();
    node->addEdges(options);
    return table_.insert(std::move(node));
  }

  void descend(Node<Move>& node, const G& game, int playouts, int depth, Descent& descent) {
    Batch<G>& batch = descent.batch;
    const std::size_t firstStep = batch.steps.size();
    select(node, game, playouts, descent);
    const std::size_t endStep = batch.steps.size();
    batch.visits.push_back({&node, firstStep, endStep});

    for (std::size_t i = firstStep; i < endStep; ++i) {
      batch.steps[i].firstPlayout = static_cast<int>(batch.leafOfPlayout.size());
      Step step = batch.steps[i];
      const G next = game.after(step.edge->move);
      if (step.child == nullptr && step.visitsBefore >= descent.visitsToExpand && !next.isOver()) {
        step.child = expand(node, *step.edge, next, batch);
      }
      if (step.child != nullptr && depth < kMaxDepth) {
        descend(*step.child, next, step.playouts, depth + 1, descent);
      } else {
        batch.addLeaf(next.leaf(), step.playouts);
      }
    }
  }

  // Deals the playouts out to the most urgent edges, and adds a step for each edge that gets any.
  void select(Node<Move>& node, const G& game, int playouts, Descent& descent) {
    std::vector<Step>& steps = descent.batch.steps;
    std::vector<float>& urgencies = descent.batch.urgencies;
    const auto firstStep = static_cast<std::ptrdiff_t>(steps.size());
    urgencies.resize(node.edges.size());

    const std::scoped_lock lock(node.lock);
    const Urgency urgency(node, &node == root_, descent.utility, settings_.tuning);
    std::ranges::transform(node.edges, urgencies.begin(),
                           [&](const Edge<Move>& edge) { return urgency.of(edge); });
    while (playouts > 0) {
      if (&node == root_ && focus_) raiseFocus(urgencies);
      const auto best = std::ranges::max_element(urgencies);
      Edge<Move>& edge = node.edges[best - urgencies.begin()];
      auto step = std::ranges::find(steps.begin() + firstStep, steps.end(), &edge, &Step::edge);
      if (step == steps.end()) {
        if (!game.allows(edge.move)) {
          *best = kForbidden;
          continue;
        }
        step = steps.insert(steps.end(), {&edge, edge.child, edge.played.visits, 0});
      }
      const int dealt = std::min(descent.perLeaf, playouts);
      playouts -= dealt;
      step->playouts += dealt;
      edge.inFlight += dealt * descent.batch.gamesPerPlayout;
      *best = urgency.of(edge);
    }
  }

  void raiseFocus(std::vector<float>& urgencies) const {
    const auto begun = [](const Edge<Move>& edge) { return edge.played.visits + edge.inFlight; };
    const auto focused = std::ranges::find(root_->edges, focus_->move, &Edge<Move>::move);
    if (focused == root_->edges.end()) return;
    const auto most = static_cast<float>(begun(*std::ranges::max_element(root_->edges, {}, begun)));
    float& urgency = urgencies[focused - root_->edges.begin()];
    if (urgency != kForbidden && static_cast<float>(begun(*focused)) < focus_->share * most) {
      urgency = std::numeric_limits<float>::max();
    }
  }

  Node<Move>* expand(Node<Move>& parent, Edge<Move>& edge, const G& game, Batch<G>& batch) {
    try {
      Node<Move>* const child = nodeFor(game, batch.options);
      const std::scoped_lock lock(parent.lock);
      return edge.child = child;
    } catch (const std::bad_alloc&) {
      return nullptr;  // Like a spent budget, this stops the growth and not the search.
    }
  }

  static void sumRave(Player mover, std::span<const Step> steps, Batch<G>& batch) {
    const auto side = static_cast<std::size_t>(mover);
    for (const Step& step : steps) {
      for (auto& evaluation :
           std::span(batch.evaluations).subspan(step.firstPlayout, step.playouts)) {
        evaluation.firstPlayed[side].add(step.edge->move);
        evaluation.firstPlayed[1 - side].remove(step.edge->move);
        const Tally outcome = evaluation.outcome;
        evaluation.firstPlayed[side].forEach(
            [&](Move move) { batch.raveByMove[move.index()] += outcome; });
        for (const auto& [move, games] : evaluation.partlyPlayed) {
          if (evaluation.firstPlayed[0].has(move) || evaluation.firstPlayed[1].has(move)) continue;
          batch.raveByMove[move.index()] += games[side];
        }
      }
    }
  }

  void update(Node<Move>& node, std::span<const Step> steps, Batch<G>& batch) {
    {
      const std::scoped_lock lock(node.lock);
      for (const Step& step : steps) {
        Tally sum;
        for (int i = 0; i < step.playouts; ++i)
          sum += batch.evaluations[step.firstPlayout + i].outcome;
        step.edge->played += sum;
        step.edge->inFlight -= step.playouts * batch.gamesPerPlayout;
        node.total += sum;
      }
      if (!usesRave()) return;
      for (Edge<Move>& edge : node.edges) edge.later += batch.raveByMove[edge.move.index()];
    }
    std::ranges::fill(batch.raveByMove, Tally{});
  }

  void restoreBelow(Node<Move>& node, const G& game, std::span<const Move> line,
                    const Tally& tally) {
    const auto edge = std::ranges::find(node.edges, line.front(), &Edge<Move>::move);
    if (edge == node.edges.end() || !game.allows(edge->move)) return;
    if (line.size() == 1) {
      if (edge->played.visits >= tally.visits) return;
      edge->played = tally;
      Tally sum;
      for (const Edge<Move>& each : node.edges) sum += each.played;
      if (node.total.visits < sum.visits) node.total = sum;
      return;
    }
    const G next = game.after(edge->move);
    if (next.isOver() || line.size() > kMaxDepth) return;
    std::vector<Option<Move>> options;
    if (edge->child == nullptr) edge->child = nodeFor(next, options);
    restoreBelow(*edge->child, next, line.subspan(1), tally);
  }

  Settings settings_;
  NodeTable<Move> table_;
  Node<Move>* root_ = nullptr;
  std::optional<Focus<Move>> focus_;
};

}  // namespace yomi::search
