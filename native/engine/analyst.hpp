// The search of one Go position after another: a request goes in, reports come out.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "device/accelerator.hpp"
#include "engine/network_evaluator.hpp"
#include "search/search.hpp"

namespace yomi {

struct AnalysisOptions {
  Policy policy = Policy::Tactical;
  search::Parallelism parallelism = search::Parallelism::Tree;
  bool textbook = false;
  int threads = 1;
  std::size_t memoryBytes = std::size_t{64} << 20;
  std::uint64_t seed = 0;
  // Both outlive the analyst. The network runs on the CPU, in tree, root or reproducible search.
  const network::Weights* network = nullptr;
  device::Placement placement;

  bool operator==(const AnalysisOptions&) const = default;
};

// Part of an earlier search of the same position. An empty line stands for the root.
struct SavedLine {
  std::vector<Move> moves;
  std::uint32_t visits;
  double winRate;
  double meanScore;

  search::Tally tally(int resolution) const {
    const std::uint32_t kept = std::min(visits, search::Tally::kMaxVisits / resolution);
    const double parts = static_cast<double>(kept) * resolution;
    return {kept, static_cast<std::uint32_t>(std::llround(2 * winRate * parts)),
            std::llround(meanScore * parts)};
  }
};

struct AnalysisRequest {
  Board start;
  std::vector<Move> moves;
  double komi = 0;
  AnalysisOptions options;
  std::vector<Move> firstMoves;
  std::optional<search::Focus<Move>> focus;
  std::vector<SavedLine> saved;
  std::uint64_t savedNextIndex = 0;
};

struct AnalysisReport {
  int resolution = 1;  // of every tally's wins and score
  search::Tally total;
  std::vector<search::Candidate<Move>> candidates;
  std::vector<search::Branch<Move>> branches;
  std::vector<float> ownership;
  std::uint64_t nextIndex = 0;
  std::size_t memoryBytes = 0;
};

// One round of select, expand, simulate and back up.
struct Subtree {
  int resolution;
  std::vector<search::Branch<Move>> branches;
};

struct Iteration {
  std::vector<Move> path;
  Subtree line;               // the path's edges, with this iteration counted
  bool expanded = false;      // whether the position before the path's last move joined the tree
  std::vector<Move> playout;  // empty in the network's search
  double score = 0;
};

class Analyst {
 public:
  // Keeps the subtree below the new position if the game and the options are otherwise the same.
  void setPosition(const AnalysisRequest& request);

  // These throw std::logic_error before the first setPosition().
  void run(std::uint32_t playouts, const Slice& slice);
  Iteration step();
  std::uint32_t visits() const { return search().visits(); }
  int resolution() const { return network_ ? NetworkEvaluator::kResolution : 1; }
  AnalysisReport report() const;
  std::vector<search::Branch<Move>> branches(std::span<const Move> path) const;

 private:
  void startSearch(GoGame game);
  int treeCount() const;
  Terms terms() const;
  search::Search<GoGame>& search() const;

  Board start_;
  double komi_ = 0;
  AnalysisOptions options_;
  std::unique_ptr<Ownership> ownership_;
  std::unique_ptr<PlayoutEvaluator> playouts_;
  std::unique_ptr<NetworkEvaluator> network_;
  std::unique_ptr<search::Search<GoGame>> search_;
};

}  // namespace yomi
