// The network's layers, from features to the heads' raw outputs. Every kernel gives the same bits:
// convolutions are exact in integers, and no sum of floats is ever reordered.
#pragma once

#include <string_view>

#include "network/weights.hpp"

namespace yomi::network {

struct Outputs {
  std::array<std::array<float, 4>, kMaxPoints> points;
  std::array<float, 2> board;
};

struct TowerKernel {
  std::string_view name;
  void (*run)(const Weights&, BoardSize, const Features&, Outputs&);
};

// The kernels that this processor can run, fastest first. The last is always "portable".
const std::vector<TowerKernel>& supportedTowers();

}  // namespace yomi::network
