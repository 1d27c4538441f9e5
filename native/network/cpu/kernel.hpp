// The arithmetic of KataGo's networks for one instruction set. Every kernel gives the same bits:
// each does the same operations on sixteen lanes in the same order, with multiply-adds fused, and
// a row's results never depend on the other rows of a call.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "network/cpu/tiling.hpp"
#include "network/katago/layers.hpp"

namespace yomi::katago {

struct Kernel {
  std::string_view name;

  // `weights` has a row for each lane of `inputs`.
  void (*multiply)(In inputs, In weights, Out outputs, Write write);
  void (*convolve3x3)(In inputs, In weights, const Tiling& tiling, Out outputs, Write write,
                      Workspace& workspace);
  // Adds the convolution of one board's planes, most of whose bits are 0.
  void (*addPlanes)(const Inputs& inputs, BoardSize size, const Convolution& layer, Out outputs);

  // Each row is multiplied by its factor first, if there are any. It may work in place.
  void (*activate)(In inputs, std::span<const float> factors, const Norm& norm, Out outputs);
  void (*sumSquares)(In inputs, std::span<float> sums);
  void (*gate)(In values, Out gates);

  // Turns a head's pairs of channels, for each point of one board.
  void (*rotate)(In rotation, BoardSize size, Out head);
  // Raises 2 to each of a row's first `count` scores, less their largest, and gives the sum.
  void (*exponentiate)(Out scores, int count, std::span<float> sums);
};

// The kernels that this processor can run, fastest first. The last is always "plain".
const std::vector<Kernel>& supportedKernels();

}  // namespace yomi::katago
