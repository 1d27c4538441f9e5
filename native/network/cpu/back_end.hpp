// One of KataGo's networks on the processor. Each thread computes its own queries, and all share
// the weights.
#pragma once

#include "evaluation/back_end.hpp"
#include "network/cpu/layers.hpp"
#include "parallel/pool.hpp"

namespace yomi::katago {

class CpuBackEnd final : public evaluation::BackEnd {
 public:
  explicit CpuBackEnd(Model model, const Kernel& kernel = supportedKernels().front())
      : model_(std::move(model)), kernel_(kernel) {}

  const Model& model() const { return model_; }

  int queriesAtOnce(BoardSize size) const override;
  bool isRough() const override { return false; }
  std::uint64_t keyOf(const Position& position) const override { return inputsKey(position); }
  void evaluate(std::span<const evaluation::Query> batch) override;

  // What comes before the layers and after them, wherever those run.
  static BoardSize sizeSeen(const evaluation::Query& query) {
    return query.position->board().size();
  }
  Inputs inputsFor(const evaluation::Query& query) const;
  void answer(const evaluation::Query& query, const Outputs& outputs) const;

 private:
  void evaluateAlike(std::span<const evaluation::Query> batch, CpuWorkspace& workspace) const;

  Model model_;
  const Kernel& kernel_;
  Pool<CpuWorkspace> workspaces_;
};

}  // namespace yomi::katago
