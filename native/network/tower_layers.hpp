// The layers for one instruction set. `Isa::convolve` sums the windows of `Isa::kTile` points.
// Include it inside a target region: playout/lanes/target.hpp says why.
#pragma once

#include "network/tower.hpp"
#include "playout/lanes/target.hpp"

namespace yomi::network {

template <class Isa>
class Tower {
 public:
  YOMI_FLATTEN static void run(const Weights& weights, BoardSize size, const Features& features,
                               Outputs& outputs) {
    Tower tower(size);
    Layer trunk;
    Layer hidden;
    tower.unpack(features);
    tower.convolve(weights.stem, weights.stem.biases, nullptr, trunk);
    tower.bytes_.fill(0);  // The border lay elsewhere, with fewer inputs to a point.
    for (const Block& block : weights.blocks) {
      Channels biases = block.overview.of(tower.mean(trunk));
      for (int c = 0; c < kChannels; ++c) biases[c] += block.first.biases[c];
      tower.quantise(trunk);
      tower.convolve(block.first, biases, nullptr, hidden);
      tower.quantise(hidden);
      tower.convolve(block.second, block.second.biases, &trunk, trunk);
    }
    for (int i = 0; i < size.points(); ++i) outputs.points[i] = weights.pointHead.of(trunk[i]);
    outputs.board = weights.boardHead.of(tower.mean(trunk));
  }

 private:
  using Layer = std::array<Channels, kMaxPoints>;

  explicit Tower(BoardSize size) : points_(size.points()), stride_(size.width + 2) {
    for (int i = 0; i < points_; ++i) corners_[i] = i / size.width * stride_ + i % size.width;
  }

  std::uint8_t* bytesOf(int point, int inputs) {
    return &bytes_[(corners_[point] + stride_ + 1) * inputs];
  }

  void unpack(const Features& features) {
    for (int i = 0; i < points_; ++i) {
      std::uint8_t* const bytes = bytesOf(i, kFeatureCount);
      const std::uint32_t bits = features[i];
      for (int f = 0; f < kFeatureCount; ++f) bytes[f] = (bits >> f) & 1U;
    }
  }

  // Scales the layer that was computed last so that its largest value fills a byte.
  void quantise(const Layer& layer) {
    step_ = stepFor(largest_);
    const float perStep = 1 / step_;
    for (int i = 0; i < points_; ++i) {
      std::array<std::uint8_t, kChannels> rounded;
      for (int c = 0; c < kChannels; ++c) rounded[c] = quantised(layer[i][c], perStep);
      std::ranges::copy(rounded, bytesOf(i, kChannels));
    }
  }

  // The result is rectified. It may take the place of `residual`.
  void convolve(const Convolution& layer, Channels biases, const Layer* residual, Layer& result) {
    Channels scales;
    for (int c = 0; c < kChannels; ++c) scales[c] = layer.scales[c] * step_;
    Channels largest{};
    for (int first = 0; first < points_; first += Isa::kTile) {
      std::array<const std::uint8_t*, Isa::kTile> windows;
      for (int i = 0; i < Isa::kTile; ++i) windows[i] = &bytes_[corners_[first + i] * layer.inputs];
      std::array<std::array<std::int32_t, kChannels>, Isa::kTile> sums;
      Isa::convolve(layer, windows.data(), stride_ * layer.inputs, sums.data());
      for (int i = 0; i < std::min(Isa::kTile, points_ - first); ++i) {
        Channels values = residual == nullptr ? Channels{} : (*residual)[first + i];
        for (int c = 0; c < kChannels; ++c) {
          values[c] = rectified(sums[i][c], scales[c], biases[c], values[c]);
          largest[c] = values[c] > largest[c] ? values[c] : largest[c];
        }
        result[first + i] = values;
      }
    }
    largest_ = std::ranges::max(largest);
  }

  Channels mean(const Layer& layer) const {
    Channels sums{};
    for (int i = 0; i < points_; ++i) {
      for (int c = 0; c < kChannels; ++c) sums[c] += layer[i][c];
    }
    for (float& sum : sums) sum /= static_cast<float>(points_);
    return sums;
  }

  int points_;
  int stride_;
  float step_ = 1;
  float largest_ = 0;
  // The next convolution's input, inside a border of zeros, and where each point's window starts.
  std::array<std::uint8_t, std::size_t{kMaxSide + 2} * (kMaxSide + 2) * kChannels> bytes_{};
  std::array<int, kMaxPoints + Isa::kTile> corners_{};
};

}  // namespace yomi::network
