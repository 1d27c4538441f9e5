// Yomi's own network, on the calling thread. It counts area, and sees the board, the ko and the
// last two stones. The komi is applied to what it says.
#pragma once

#include "evaluation/back_end.hpp"
#include "network/weights.hpp"

namespace yomi::network {

class EmbeddedBackEnd final : public evaluation::BackEnd {
 public:
  // Throws std::invalid_argument unless `file` holds the weights.
  explicit EmbeddedBackEnd(std::span<const std::uint8_t> file) : weights_(file) {}

  // The weights fit in a core's cache, so a batch would gain nothing.
  evaluation::Appetite appetite() const override { return {.batchSize = 1}; }
  // The playouts beside it gain, as they fill a kernel's lanes.
  int queriesAtOnce(BoardSize /*size*/) const override { return 4; }
  bool isRough() const override { return true; }
  std::uint64_t keyOf(const Position& position) const override;
  void evaluate(std::span<const evaluation::Query> batch) override;

 private:
  Weights weights_;
};

}  // namespace yomi::network
