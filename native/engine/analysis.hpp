// What an analysis is asked, and what it answers.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "device/accelerator.hpp"
#include "go/board.hpp"
#include "go/rules.hpp"
#include "search/report.hpp"
#include "search/settings.hpp"
#include "trial/policy.hpp"

namespace yomi {

namespace evaluation {
class Evaluator;
}

struct AnalysisOptions {
  Policy policy = Policy::Tactical;
  search::Parallelism parallelism = search::Parallelism::Tree;
  bool textbook = false;
  int threads = 1;
  std::size_t memoryBytes = std::size_t{64} << 20;
  std::uint64_t seed = 0;
  // With a network the search selects by PUCT, and plays no blocks.
  std::shared_ptr<evaluation::Evaluator> network;
  device::Placement placement;  // of playouts. Its accelerator outlives the analyst.
  // Whether its batches grow to fill the network's device, so that its results depend on that.
  bool fillsDevice = true;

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
  Rules rules;
  double komi = 0;
  AnalysisOptions options;
  std::vector<Move> firstMoves;
  std::optional<search::Focus<Move>> focus;
  std::vector<SavedLine> saved;
  std::uint64_t savedNextIndex = 0;
};

using Branches = std::vector<search::Branch<Move>>;

struct AnalysisReport {
  search::Tally total;
  std::vector<search::Candidate<Move>> candidates;
  Branches branches;
  std::vector<float> ownership;
  std::uint64_t nextIndex = 0;
  std::size_t memoryBytes = 0;
};

// One round of select, expand, evaluate and back up.
struct Iteration {
  std::vector<Move> path;
  Branches line;              // the path's edges, with this iteration counted
  bool expanded = false;      // whether the position before the path's last move joined the tree
  std::vector<Move> playout;  // empty in the network's search
  double score = 0;
};

}  // namespace yomi
