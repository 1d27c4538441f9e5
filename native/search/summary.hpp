// Bounded reports on a search at rest. Root parallelism's trees are added together on the way.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <queue>
#include <span>
#include <tuple>
#include <vector>

#include "search/report.hpp"
#include "search/utility.hpp"

namespace yomi::search {

template <class Tree>
class Summary {
  using Move = typename Tree::Move;
  using Node = typename Tree::Node;
  using Edge = typename Tree::Edge;
  // One position's node in each tree that has it.
  using Nodes = std::vector<const Node*>;

 public:
  Summary(std::span<const std::unique_ptr<Tree>> trees, std::optional<Move> focus)
      : firstTree_(*trees.front()), focus_(focus) {
    for (const auto& tree : trees) roots_.push_back(&tree->root());
    utility_ = firstTree_.utilityAt(total());
  }

  Tally total() const {
    Tally sum;
    for (const Node* root : roots_) sum += Tally(root->total);
    return sum;
  }

  // The best moves in order, and the focus wherever it ranks.
  std::vector<Candidate<Move>> candidates(std::size_t most, std::size_t variationLength) const {
    std::vector<Candidate<Move>> found;
    for (MergedEdge edge : rankedAtRoot(most)) {
      Candidate<Move>& candidate = found.emplace_back(Candidate<Move>{edge.tally, {edge.move()}});
      while (candidate.variation.size() < variationLength) {
        const std::vector<MergedEdge> replies = ranked(edge.children(), 1);
        if (replies.empty() || replies.front().tally.visits < kVisitsForVariation) break;
        edge = replies.front();
        candidate.variation.push_back(edge.move());
      }
    }
    return found;
  }

  // The `most` most visited edges below the end of `path`, at most `mostPerNode` from any one node.
  std::vector<Branch<Move>> branches(std::span<const Move> path, std::size_t most,
                                     std::size_t mostPerNode) const {
    struct Open {
      MergedEdge edge;
      int parent;
      std::size_t order;  // breaks ties, the same way in every standard library
      bool operator<(const Open& other) const {
        if (edge.tally.visits == other.edge.tally.visits) return order > other.order;
        return edge.tally.visits < other.edge.tally.visits;
      }
    };
    std::priority_queue<Open> open;
    std::size_t opened = 0;
    const auto openBelow = [&](const Nodes& nodes, int parent) {
      const std::vector<MergedEdge> edges = ranked(nodes, Move::kIndexCount);
      for (std::size_t i = 0; i < std::min(edges.size(), mostPerNode); ++i) {
        open.push({edges[i], parent, opened++});
      }
      return static_cast<int>(edges.size());
    };

    std::vector<Branch<Move>> found;
    openBelow(follow(path), -1);
    while (!open.empty() && found.size() < most) {
      const Open next = open.top();
      open.pop();
      const int childCount = openBelow(next.edge.children(), static_cast<int>(found.size()));
      found.push_back(branchOf(next.edge, next.parent, childCount));
    }
    return found;
  }

  // The edges along `path`, however few their visits.
  std::vector<Branch<Move>> line(std::span<const Move> path) const {
    std::vector<Branch<Move>> found;
    std::vector<MergedEdge> edges = ranked(roots_, Move::kIndexCount);
    for (const Move move : path) {
      const auto place = std::ranges::find(edges, move, &MergedEdge::move);
      if (place == edges.end()) break;
      const MergedEdge taken = *place;
      edges = ranked(taken.children(), Move::kIndexCount);
      found.push_back(
          branchOf(taken, static_cast<int>(found.size()) - 1, static_cast<int>(edges.size())));
    }
    return found;
  }

 private:
  // A reply that was tried less often than this is noise.
  static constexpr std::uint32_t kVisitsForVariation = 3;

  // The nodes list their moves in one order, but for one that has only its saved moves so far.
  static const Edge* edgeOf(const Node& node, Move move, std::size_t usualIndex) {
    const auto& edges = node.edges;
    if (usualIndex < edges.size() && edges[usualIndex].move == move) return &edges[usualIndex];
    const auto found = std::ranges::find(edges, move, &Edge::move);
    return found == edges.end() ? nullptr : &*found;
  }

  struct MergedEdge {
    std::shared_ptr<const Nodes> nodes;
    std::size_t index;  // in the first node
    Tally tally;

    Move move() const { return nodes->front()->edges[index].move; }

    Nodes children() const {
      Nodes found;
      for (const Node* node : *nodes) {
        const Edge* const edge = edgeOf(*node, move(), index);
        if (edge && edge->child && !edge->child->edges.empty()) found.push_back(edge->child);
      }
      return found;
    }
  };

  Branch<Move> branchOf(const MergedEdge& merged, int parent, int childCount) const {
    const Node& node = *merged.nodes->front();
    const auto& edge = node.edges[merged.index];
    const float bonus = firstTree_.urgencyAt(node, utility_).bonus(edge);
    return {parent, edge.move, merged.tally, edge.prior, bonus, childCount};
  }

  // The visited edges: the one that the strategy prefers, then by visits and by value.
  std::vector<MergedEdge> ranked(const Nodes& nodes, std::size_t most) const {
    std::vector<MergedEdge> edges;
    if (nodes.empty()) return edges;
    const Node& first = *nodes.front();
    const auto shared = std::make_shared<const Nodes>(nodes);
    for (std::size_t i = 0; i < first.edges.size(); ++i) {
      Tally sum;
      for (const Node* node : nodes) {
        const Edge* const edge = edgeOf(*node, first.edges[i].move, i);
        if (edge != nullptr) sum += Tally(edge->played);
      }
      if (sum.visits > 0) edges.push_back({shared, i, sum});
    }
    const Edge* const preferred =
        nodes.size() == 1 ? firstTree_.preferredAt(first, utility_) : nullptr;
    const std::int64_t sign = first.mover == Player::First ? 1 : -1;
    std::ranges::stable_sort(edges, std::greater(), [&](const MergedEdge& edge) {
      return std::tuple(&first.edges[edge.index] == preferred, edge.tally.visits,
                        sign * edge.tally.value, sign * edge.tally.score);
    });
    if (edges.size() > most) edges.resize(most);
    return edges;
  }

  // Unless the focus leads, it may not have earned its visits. It then goes before the first move
  // that is worth less. Among trees that favour different moves, even a lead may be unearned.
  std::vector<MergedEdge> rankedAtRoot(std::size_t most) const {
    std::vector<MergedEdge> edges = ranked(roots_, Move::kIndexCount);
    const auto found = std::ranges::find(edges, focus_, &MergedEdge::move);
    std::optional<MergedEdge> focused;
    if (found != edges.end() && (found != edges.begin() || roots_.size() > 1)) {
      focused = *found;
      edges.erase(found);
    }
    if (edges.size() > most) edges.resize(most);
    if (!focused) return edges;

    const Utility utility = utility_.seenBy(roots_.front()->mover);
    const auto value = [&](const Tally& tally) {
      return utility.sum(tally) / static_cast<float>(tally.visits);
    };
    const auto worse = std::ranges::find_if(
        edges, [&](const MergedEdge& edge) { return value(edge.tally) < value(focused->tally); });
    edges.insert(worse, *focused);
    return edges;
  }

  Nodes follow(std::span<const Move> path) const {
    Nodes nodes = roots_;
    for (const Move move : path) {
      const std::vector<MergedEdge> edges = ranked(nodes, Move::kIndexCount);
      const auto taken = std::ranges::find(edges, move, &MergedEdge::move);
      nodes = taken == edges.end() ? Nodes{} : taken->children();
    }
    return nodes;
  }

  const Tree& firstTree_;
  Nodes roots_;
  std::optional<Move> focus_;
  Utility utility_{};
};

}  // namespace yomi::search
