// One of KataGo's networks on the processor. Each thread computes its own queries, and all share
// the weights.
#pragma once

#include <list>
#include <mutex>

#include "evaluation/back_end.hpp"
#include "network/cpu/kernel.hpp"

namespace yomi::katago {

class CpuBackEnd final : public evaluation::BackEnd {
 public:
  explicit CpuBackEnd(Model model, const Kernel& kernel = supportedKernels().front())
      : model_(std::move(model)), kernel_(kernel) {}

  const Model& model() const { return model_; }

  evaluation::Appetite appetite() const override { return {.batchSize = 1}; }
  int queriesAtOnce(BoardSize size) const override;
  bool isRough() const override { return false; }
  std::uint64_t keyOf(const Position& position) const override { return inputsKey(position); }
  void evaluate(std::span<const evaluation::Query> batch) override;

 private:
  class Loan;

  void evaluateAlike(std::span<const evaluation::Query> batch, Workspace& workspace) const;

  Model model_;
  const Kernel& kernel_;
  std::mutex mutex_;
  std::list<Workspace> idle_;  // guarded by `mutex_`
};

}  // namespace yomi::katago
