// Proves whether a group lives.
#pragma once

#include "solver/life/reader.hpp"
#include "solver/prover.hpp"

namespace yomi::solver::life {

class LifeProver final : public Prover {
 public:
  // The levels of its questions run from minus this to this.
  static constexpr int kTopLevel = 2;

  LifeProver(const Problem& problem, const Stakes& stakes, Guide guide, std::size_t tableBytes);

  void ask(const Question& question) override;
  Answer advance(const Slice& slice) override;

 private:
  void note(const Reader::Conclusion& conclusion);

  Game game_;
  Lookout lookout_;
  Guide guide_;
  Ledger ledger_;
  BusyMarks busy_;
  Commons commons_;
  std::optional<Situation> root_;
  std::deque<Reader> readers_;
  Answer answer_;
  std::uint64_t earlierNodes_ = 0;  // of the questions before this one
};

}  // namespace yomi::solver::life
