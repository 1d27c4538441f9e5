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

// What a byte's unit stands for, so that a layer's largest value comes to 127. Two products of such
// a byte and a weight fit in 16 bits, which AVX2 needs.
constexpr float stepFor(float largest) { return (largest < 1e-6F ? 1e-6F : largest) / 127; }

constexpr int quantised(float value, float perStep) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and this vectorises.
  return static_cast<int>(value * perStep + 0.5F);
}

constexpr float rectified(std::int32_t sum, float scale, float bias, float residual) {
  const float value = static_cast<float>(sum) * scale + bias + residual;
  return value > 0 ? value : 0;
}

struct TowerKernel {
  std::string_view name;
  void (*run)(const Weights&, BoardSize, const Features&, Outputs&);
};

// The kernels that this processor can run, fastest first. The last is always "portable".
const std::vector<TowerKernel>& supportedTowers();

}  // namespace yomi::network
