// Proves the answers to yes-or-no questions about one problem, a slice of time at a time.
#pragma once

#include <memory>
#include <stdexcept>

#include "solver/root.hpp"

namespace yomi::solver {

// Each includes those before it.
enum class Cooperation : std::uint8_t { SharedTable, Deferral, SharedRoot };

struct Question {
  // They lead to the position asked about, which then starts with no history but its ko.
  std::vector<Move> moves;
  Color koMaster = Color::Black;  // with targets
  int threshold = 0;              // without: Black wins by an area lead of at least this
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
  bool isExhausted = false;  // no proof within the deepest search
  std::uint64_t nodes = 0;
  std::vector<DepthDone> depths;
};

struct IllegalMove : std::invalid_argument {
  IllegalMove() : std::invalid_argument("the line has an illegal move") {}
};

class Solver {
 public:
  Solver(const Problem& problem, std::size_t tableBytes);
  ~Solver();

  // The table keeps what earlier questions found. May throw IllegalMove.
  void ask(const Question& question);
  Answer advance(const Slice& slice);

  // The stones that would link two targets soonest, if any would.
  std::vector<Move> route() const;

 private:
  struct Inquiry;

  std::unique_ptr<Goal> goalOf(const Question& question, const State& start) const;

  Problem problem_;
  Arena arena_;
  State start_;
  Table table_;
  BusyMarks busy_;
  std::unique_ptr<Inquiry> inquiry_;
};

}  // namespace yomi::solver
