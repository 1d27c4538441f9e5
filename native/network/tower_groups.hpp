// The convolution that the vector kernels share. Each lane of a vector sums one output channel.
#pragma once

#include "network/tower_layers.hpp"

namespace yomi::network {

// `Vectors::multiplyAdd` adds to each lane the products of its four bytes.
template <class Vectors>
struct ByGroups {
  using Native = typename Vectors::Native;
  static constexpr int kTile = Vectors::kTile;
  static constexpr int kVectors = kChannels * sizeof(std::int32_t) / sizeof(Native);

  YOMI_INLINE static void convolve(const Convolution& layer, const std::uint8_t* const* windows,
                                   int stride, void* results) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array drops a vector's attributes.
    Native sums[kTile * kVectors];
    YOMI_UNROLL for (int i = 0; i < kTile * kVectors; ++i) sums[i] = Native{};
    const std::int8_t* weights = layer.byGroup.data();
    for (int row = 0; row < 3; ++row) {
      for (int place = row * stride; place < row * stride + 3 * layer.inputs;
           place += Convolution::kGroup) {
        YOMI_UNROLL for (int i = 0; i < kTile; ++i) {
          std::int32_t group = 0;
          __builtin_memcpy(&group, windows[i] + place, sizeof(group));
          YOMI_UNROLL for (int v = 0; v < kVectors; ++v) {
            Vectors::multiplyAdd(sums[i * kVectors + v], group, weights + v * sizeof(Native));
          }
        }
        weights += kVectors * sizeof(Native);
      }
    }
    YOMI_UNROLL for (int i = 0; i < kTile * kVectors; ++i) {
      Vectors::store(static_cast<Native*>(results) + i, sums[i]);
    }
  }
};

}  // namespace yomi::network
