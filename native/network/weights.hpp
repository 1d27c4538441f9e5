// The network's parameters. training/model.py defines the network and writes the file.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "network/features.hpp"

namespace yomi::network {

constexpr int kChannels = 48;
constexpr int kBlocks = 6;

using Channels = std::array<float, kChannels>;

// 3x3, in bytes. A row of the window is three points' inputs, side by side as they lie in memory.
struct Convolution {
  static constexpr int kGroup = 4;  // how many bytes one vector lane multiplies at once

  int inputs = 0;
  std::vector<std::int8_t> byOutput;  // [output][row][place in the row]
  std::vector<std::int8_t> byGroup;   // [row][group in the row][output][place in the group]
  Channels scales{};
  Channels biases{};
};

template <int Outputs>
struct Linear {
  using Row = std::array<float, Outputs>;

  std::array<Row, kChannels> byInput{};
  Row biases{};

  // Adds in one fixed order, however wide the vectors are.
  constexpr Row of(const Channels& inputs) const {
    Row sums = biases;
    for (int input = 0; input < kChannels; ++input) {
#ifndef __CUDACC__
#pragma GCC unroll 1  // Unrolled first, it would no longer be vectorised.
#endif
      for (int i = 0; i < Outputs; ++i) sums[i] += inputs[input] * byInput[input][i];
    }
    return sums;
  }
};

struct Block {
  Convolution first;
  Linear<kChannels> overview;
  Convolution second;
};

struct Weights {
  // Throws std::invalid_argument unless `file` holds a network of this shape.
  explicit Weights(std::span<const std::uint8_t> file);

  Convolution stem;
  std::array<Block, kBlocks> blocks;
  Linear<4> pointHead;  // policy, ownership, a correction to the score, and doubt about it
  Linear<2> boardHead;  // passing, and a correction to the score
};

}  // namespace yomi::network
