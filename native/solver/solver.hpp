// Proves whether two chains connect, or what a whole board is worth, by alpha-beta.
#pragma once

#include <memory>

#include "solver/root.hpp"

namespace yomi::solver {

class Solver final : public Prover {
 public:
  // With two targets: can they be linked? With none, the region must be the whole board.
  Solver(const Problem& problem, std::size_t tableBytes);
  ~Solver() override;

  void ask(const Question& question) override;
  Answer advance(const Slice& slice) override;
  std::vector<Move> route() const override;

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
