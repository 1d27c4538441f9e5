// Products of matrices, where nearly all of a network's time goes. A block of outputs stays in
// registers while the inputs are broadcast one at a time, so each sum runs in the inputs' order.
#pragma once

#include "network/cpu/vectors.hpp"

namespace yomi::katago {

template <class Isa>
class Multiplier {
  using V = Vectors<Isa>;
  using Vector = typename Isa::Vector;

 public:
  static void multiply(In inputs, In weights, Out outputs, Write write) {
    constexpr int kAtOnce = Isa::kStripsAtOnce;
    int strip = 0;
    for (; strip + kAtOnce <= outputs.strips; strip += kAtOnce) {
      multiplyStrips<kAtOnce>(inputs, weights.someStrips(strip, kAtOnce),
                              outputs.someStrips(strip, kAtOnce), write);
    }
    for (; strip < outputs.strips; ++strip) {
      multiplyStrips<1>(inputs, weights.someStrips(strip, 1), outputs.someStrips(strip, 1), write);
    }
  }

  // The rows are shared out evenly, since a block of few sums waits for its own results.
  template <int Strips>
  YOMI_INLINE static void multiplyStrips(In inputs, In weights, Out outputs, Write write) {
    constexpr int kMostRows = std::min(Isa::kSums / Strips, 16);
    static constexpr auto kBlocks = blocks<Strips>(std::make_integer_sequence<int, kMostRows>());
    int left = inputs.rows;
    int blocksLeft = (left + kMostRows - 1) / kMostRows;
    for (; blocksLeft > 0; --blocksLeft) {
      const int rows = (left + blocksLeft - 1) / blocksLeft;
      kBlocks[rows - 1](inputs, weights, outputs, inputs.rows - left, write);
      left -= rows;
    }
  }

 private:
  template <int Strips, int... Index>
  static constexpr auto blocks(std::integer_sequence<int, Index...> /*indices*/) {
    return std::array{&multiplyBlock<Strips, Index + 1>...};
  }

  template <int Strips, int Rows>
  static void multiplyBlock(const In& inputs, const In& weights, const Out& outputs, int firstRow,
                            Write write) {
    constexpr int kColumns = Strips * V::kParts;
    const std::ptrdiff_t weightStride = weights.stride;
    const std::ptrdiff_t outputStride = outputs.stride;
    Pack* const results = outputs.data + firstRow;
    std::array<Vector, std::size_t{Rows} * kColumns> sums;
    YOMI_UNROLL for (int i = 0; i < Rows * kColumns; ++i) {
      const Pack& before = results[i % kColumns / V::kParts * outputStride + i / kColumns];
      sums[i] = write == Write::Add ? V::load(before, i % V::kParts) : V::all(0);
    }
    const Pack* weight = weights.data;
    for (int strip = 0; strip < inputs.strips; ++strip) {
      const Pack* const input = inputs.strip(strip) + firstRow;
      // The next block's inputs, which the processor would not foresee.
      YOMI_UNROLL for (int row = 0; row < Rows; ++row) __builtin_prefetch(input + Rows + row);
#pragma GCC unroll 2
      for (int lane = 0; lane < kLanes; ++lane, ++weight) {
        std::array<Vector, kColumns> factors;
        YOMI_UNROLL for (int i = 0; i < kColumns; ++i) {
          factors[i] = V::load(weight[i / V::kParts * weightStride], i % V::kParts);
        }
        YOMI_UNROLL for (int i = 0; i < Rows * kColumns; ++i) {
          sums[i] = V::addTimes(sums[i], input[i / kColumns].lanes[lane], factors[i % kColumns]);
        }
      }
    }
    YOMI_UNROLL for (int i = 0; i < Rows * kColumns; ++i) {
      Pack& result = results[i % kColumns / V::kParts * outputStride + i / kColumns];
      V::store(result, i % V::kParts, sums[i]);
    }
  }
};

}  // namespace yomi::katago
