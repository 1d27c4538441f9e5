// A few busy positions, on which a device must give the CPU's bits.
#pragma once

#include <vector>

#include "network/gpu/resident.hpp"

namespace yomi::gpu {

class Probes {
 public:
  // An odd number, so that neighbours in a batch and in a tile differ.
  static constexpr int kCount = 3;

  explicit Probes(BoardSize size);
  Probes(const Probes&) = delete;
  Probes& operator=(const Probes&) = delete;

  // A query for each of `answers`, of each position in turn.
  std::vector<evaluation::Query> queriesFor(std::span<evaluation::Evaluation> answers) const;

  // Throws std::runtime_error unless a full batch gets the `expected` answers, and then a lone
  // query, which takes other kernels.
  void check(Resident& resident, std::span<const evaluation::Evaluation, kCount> expected) const;

 private:
  std::vector<Position> positions_;
};

}  // namespace yomi::gpu
