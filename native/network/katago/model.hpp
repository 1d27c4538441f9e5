// One of KataGo's networks, laid out for our kernels. It never changes once it is read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "network/katago/tensor.hpp"

namespace yomi::katago {

// A matrix has a side of 1. The weights have a row for each tap of the window and each input.
struct Convolution {
  int side = 1;
  Tensor weights;

  int strips() const { return weights.view().strips; }
};

enum class Activation : std::uint8_t { Identity, Relu, Mish, Silu };

// Scales and shifts each channel, and applies the activation.
struct Norm {
  static constexpr int kScaleRow = 0;
  static constexpr int kBiasRow = 1;

  // Whose root mean square the values are divided by first.
  enum class Over : std::uint8_t { Nothing, Point, Board };

  Tensor terms;
  Activation activation = Activation::Identity;
  Over over = Over::Nothing;
  int channels = 0;
  float epsilon = 0;
};

// Turns some channels, pooled over the board, into a bias for others.
struct Pooling {
  Norm norm;
  Convolution toBias;
};

struct Residual {
  Norm firstNorm;
  Convolution first;  // the channels to pool are its last strips
  std::optional<Pooling> pooling;
  Norm secondNorm;
  Convolution second;
};

struct Attention {
  int heads = 0;
  int keyHeads = 0;     // each serves as many heads in a row
  int keyStrips = 0;    // to a head: the first halves of its pairs, then their second halves
  int valueStrips = 0;  // to a head
  Norm norm;
  Convolution projection;  // all queries, then keys, then values; scores come out in powers of 2
  // Cosines, then sines, for each key head or one for all. A row for each point of 19x19.
  std::optional<Tensor> rotation;
  Convolution output;
};

struct FeedForward {
  Norm norm;
  Convolution hidden;  // the values to activate, then the gates
  Convolution output;
};

struct Block;

struct Bottleneck {
  Norm firstNorm;
  Convolution narrowing;
  std::vector<Block> blocks;
  Norm lastNorm;
  Convolution widening;
};

struct Block {
  std::variant<Residual, Bottleneck, Attention, FeedForward> kind;
};

// A matrix, its bias and any activation.
struct Dense {
  Convolution matrix;
  Norm norm;
};

struct PolicyHead {
  Convolution first;  // as in Residual
  Pooling pooling;
  Norm norm;
  Convolution points;
  std::optional<Dense> passHidden;
  Convolution pass;
};

struct ValueHead {
  Convolution first;
  Norm norm;
  Dense hidden;
  Dense outcome;
  Dense scores;
  Convolution ownership;
};

// What the value head's outputs are multiplied by. The defaults hold before version 13.
struct Multipliers {
  float lead = 20;
  float valueVariance = 0.25F;
  float scoreVariance = 30;
};

struct Model {
  std::string name;
  int version = 0;
  int channels = 0;
  std::int64_t parameters = 0;
  std::uint64_t weightsHash = 0;
  Multipliers multipliers;
  bool assumesSuicide = false;

  Convolution planes;
  Convolution globals;
  std::vector<Block> blocks;
  Norm tip;
  PolicyHead policy;
  ValueHead value;

  bool hasOptimisticPolicy() const { return version >= 12; }
  bool foreseesItsErrors() const { return version >= 10; }

  // Such as "b10c128" or "b18c384nbt".
  std::string shape() const;
};

}  // namespace yomi::katago
