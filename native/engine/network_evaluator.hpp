// Judges a search's leaves by a network, with a few playouts where those help.
#pragma once

#include "engine/playout_evaluator.hpp"
#include "evaluation/evaluator.hpp"
#include "search/puct/evaluator.hpp"

namespace yomi {

class NetworkEvaluator final : public search::puct::Evaluator<GoGame> {
 public:
  NetworkEvaluator(const Terms& terms, evaluation::Evaluator& network)
      : terms_(terms), network_(network), playouts_(terms) {}

  void evaluate(std::span<const GoGame* const> leaves, std::uint64_t firstIndex,
                std::span<search::puct::Evaluation<Move>> evaluations) override;
  search::puct::Evaluation<Move> evaluateRoot(const GoGame& game) override;
  std::uint64_t keyOf(const GoGame& game) const override;

 private:
  std::vector<evaluation::Evaluation> ask(std::span<const GoGame* const> games);
  std::optional<double> countedLead(const Position& position,
                                    const evaluation::Evaluation& opinion) const;
  std::vector<search::rave::GameTally> playOut(std::span<const GoGame* const> leaves,
                                               std::uint64_t firstIndex);
  void describe(const GoGame& game, const evaluation::Evaluation& opinion,
                const search::rave::GameTally& games, search::puct::Evaluation<Move>& result) const;
  int playoutsPerLeaf(BoardSize size) const;
  void addOwnership(std::span<const evaluation::Evaluation> opinions, BoardSize size) const;

  Terms terms_;
  evaluation::Evaluator& network_;
  PlayoutEvaluator playouts_;
};

}  // namespace yomi
