// Yomi's own network, on the calling thread. It counts area, and sees the board, the ko and the
// last two stones. The komi is applied to what it says.
#pragma once

#include "evaluation/back_end.hpp"
#include "network/tower.hpp"

namespace yomi::network {

class EmbeddedBackEnd final : public evaluation::BackEnd {
 public:
  // Throws std::invalid_argument unless `file` holds the weights.
  explicit EmbeddedBackEnd(std::span<const std::uint8_t> file) : weights_(file) {}

  const Weights& weights() const { return weights_; }

  // The weights fit in a core's cache, so only the playouts beside it gain: they fill the lanes.
  int queriesAtOnce(BoardSize /*size*/) const override { return 4; }
  bool isRough() const override { return true; }
  std::uint64_t keyOf(const Position& position) const override;
  void evaluate(std::span<const evaluation::Query> batch) override;

  // What comes before the layers and after them, wherever those run.
  static BoardSize sizeSeen(const evaluation::Query& query);
  static Features inputsFor(const evaluation::Query& query);
  static void answer(const evaluation::Query& query, const Outputs& outputs);

 private:
  Weights weights_;
};

}  // namespace yomi::network
