// What the network thinks of a position. It is the same to the bit on every machine.
#pragma once

#include "go/turn.hpp"
#include "network/tower.hpp"

namespace yomi::network {

struct Opinion {
  // Per point in row-major order. Those of the legal moves and `pass` add up to 1; the rest are 0.
  std::array<float, kMaxPoints> policy;
  float pass;
  std::array<float, kMaxPoints> ownership;  // from 1 (Black's) to -1
  // Black's area less White's, before komi, which the network is never told.
  float score;
  float spread;

  float blackWinRate(double komi) const;

  bool operator==(const Opinion&) const = default;
};

Features featuresOf(const Board& board, const Turn& turn);
Opinion opinionFrom(const Outputs& outputs, const Board& board, const Turn& turn);

// Both of those, with the layers between. The network sees the board turned by `symmetry`, from 0
// to 7.
Opinion opinionOf(const Weights& weights, const Board& board, int symmetry,
                  const TowerKernel& kernel = supportedTowers().front());

}  // namespace yomi::network
