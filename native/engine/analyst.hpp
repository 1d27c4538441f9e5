// The search of one Go position after another: a request goes in, reports come out.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/playout_evaluator.hpp"
#include "search/search.hpp"

namespace yomi {

struct AnalysisOptions {
  Policy policy = Policy::Tactical;
  search::Parallelism parallelism = search::Parallelism::Tree;
  bool textbook = false;
  int threads = 1;
  std::size_t memoryBytes = std::size_t{64} << 20;
  std::uint64_t seed = 0;

  bool operator==(const AnalysisOptions&) const = default;
};

// Part of an earlier search of the same position. An empty line stands for the root.
struct SavedLine {
  std::vector<Move> moves;
  search::Tally tally;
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
  search::Tally total;
  std::vector<search::Candidate<Move>> candidates;
  std::vector<search::Branch<Move>> branches;
  std::vector<float> ownership;
  std::uint64_t nextIndex = 0;
  std::size_t memoryBytes = 0;
};

// One round of select, expand, simulate and back up.
struct Iteration {
  std::vector<Move> path;
  std::vector<std::uint32_t> visitsBefore;  // of each move of the path
  bool expanded = false;  // whether the position before the path's last move joined the tree
  std::vector<Move> playout;
  search::Tally outcome;
};

class Analyst {
 public:
  // Keeps the subtree below the new position if the game and the options are otherwise the same.
  void setPosition(const AnalysisRequest& request);

  // These throw std::logic_error before the first setPosition().
  void run(std::uint32_t playouts, const Slice& slice) { search().run(playouts, slice); }
  Iteration step();
  std::uint32_t visits() const { return search().visits(); }
  AnalysisReport report() const;
  std::vector<search::Branch<Move>> branches(std::span<const Move> path) const;

 private:
  search::Search<GoGame>& search() const;

  Board start_;
  double komi_ = 0;
  AnalysisOptions options_;
  std::unique_ptr<PlayoutEvaluator> evaluator_;
  std::unique_ptr<search::Search<GoGame>> search_;
};

}  // namespace yomi
