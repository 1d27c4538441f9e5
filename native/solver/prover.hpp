// Proves the answers to yes-or-no questions about one problem, a slice of time at a time.
#pragma once

#include <optional>
#include <stdexcept>
#include <vector>

#include "go/types.hpp"
#include "parallel/threads.hpp"

namespace yomi::solver {

// Each includes those before it.
enum class Cooperation : std::uint8_t { SharedTable, Deferral, SharedRoot };

struct Question {
  // They lead to the position asked about, which then starts with no history but its ko.
  std::vector<Move> moves;
  // Can Black reach this? For a score it is the lead in area. Otherwise it says who has the ko
  // threats: White from 1 up. docs/solver-method.md has the scale.
  int level = 0;
  Cooperation cooperation = Cooperation::SharedRoot;
};

struct DepthDone {
  int depth;
  double seconds;  // of search since the question was asked
};

struct Answer {
  std::optional<Color> winner;
  // The winning move or the longest resistance. Absent where nothing is left to read.
  std::optional<Move> move;
  // Of a proof of life or death: a move of the loser's anywhere else is no better than a pass.
  std::optional<std::vector<Move>> zone;
  bool usesEscape = false;   // in some line, the group lives only by reaching out of the region
  bool isExhausted = false;  // no proof within the deepest search
  std::uint64_t nodes = 0;
  std::vector<DepthDone> depths;
};

struct IllegalMove : std::invalid_argument {
  IllegalMove() : std::invalid_argument("the line has an illegal move") {}
};

class Prover {
 public:
  virtual ~Prover() = default;

  // The table keeps what earlier questions found. May throw IllegalMove.
  virtual void ask(const Question& question) = 0;
  virtual Answer advance(const Slice& slice) = 0;

  // The stones that would link two targets soonest, if any would.
  virtual std::vector<Move> route() const { return {}; }
};

}  // namespace yomi::solver
