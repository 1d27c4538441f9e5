// The whole embedded network, a board to a block: network/tower_layers.hpp is the CPU's. A layer's
// weights and input bytes lie in shared memory, and a thread sums one point's channels in
// registers.
#pragma once

#include "device/kernels/kernel.hpp"
#include "network/tower.hpp"

namespace yomi::device {

// network::Weights, without pointers.
struct TowerWeights {
  static constexpr int kChannels = network::kChannels;
  static constexpr int kWordsPerPoint = kChannels / network::Convolution::kGroup;

  // A word of four weights for each output.
  struct alignas(16) Group {
    std::array<std::int32_t, kChannels> words;
  };
  using Groups = std::array<Group, std::size_t{9} * kWordsPerPoint>;

  struct Convolution {
    Groups groups;
    int wordsPerPoint;
    network::Channels scales;
    network::Channels biases;
  };

  struct Block {
    Convolution first;
    network::Linear<kChannels> overview;
    Convolution second;
  };

  Convolution stem;
  std::array<Block, network::kBlocks> blocks;
  network::Linear<4> pointHead;
  network::Linear<2> boardHead;
};

struct RunTower {
  static constexpr int kChannels = network::kChannels;
  static constexpr int kWordsPerPoint = TowerWeights::kWordsPerPoint;
  static constexpr Bounds kBounds{kThreads, 3};

  // By channel, so that a warp's points lie together.
  using Layer = std::array<std::array<float, network::kMaxPoints>, kChannels>;
  struct Scratch {
    Layer trunk;
    Layer hidden;
  };

  struct Shared {
    TowerWeights::Groups groups;
    // The next convolution's input, inside a border of zeros.
    std::array<std::int32_t, std::size_t{kMaxSide + 2} * (kMaxSide + 2) * kWordsPerPoint> words;
    network::Channels means;
    network::Channels scales;
    network::Channels biases;
    std::array<float, kThreads> largest;  // of each thread's part of the last layer
  };

  const TowerWeights* weights;
  BoardSize size;
  int boards;
  const network::Features* features;
  Scratch* scratch;
  network::Outputs* outputs;

  Shape shape() const { return {{boards}, kThreads}; }

  template <class Thread>
  YOMI_INLINE void run(const Thread& thread, Shared& shared) const {
    const int own = thread.index;
    auto& [trunk, hidden] = scratch[thread.block.x];
    for (int i = own; i < std::ssize(shared.words); i += kThreads) shared.words[i] = 0;
    thread.sync();
    unpack(own, features[thread.block.x], shared);
    convolve(thread, weights->stem, {1, 0}, nullptr, trunk, shared);
    for (const TowerWeights::Block& block : weights->blocks) {
      findMeans(thread, trunk, shared);
      const float overview = own < kChannels ? outputOf(block.overview, own, shared.means) : 0;
      convolve(thread, block.first, {quantise(own, trunk, shared), overview}, nullptr, hidden,
               shared);
      convolve(thread, block.second, {quantise(own, hidden, shared), 0}, &trunk, trunk, shared);
    }

    network::Outputs& results = outputs[thread.block.x];
    findMeans(thread, trunk, shared);
    if (own < 2) results.board[own] = outputOf(weights->boardHead, own, shared.means);
    for (int point = own; point < size.points(); point += kThreads) {
      network::Channels values;
      YOMI_UNROLL for (int c = 0; c < kChannels; ++c) values[c] = trunk[c][point];
      for (int i = 0; i < 4; ++i)
        results.points[point][i] = outputOf(weights->pointHead, i, values);
    }
  }

 private:
  // What a convolution's input comes with.
  struct Terms {
    float step;
    float extraBias;  // for the channel of the thread's own number
  };

  // Where a point's window starts. The stem's fewer inputs are spaced like any others.
  YOMI_INLINE int cornerOf(int point) const {
    return (point / size.width * (size.width + 2) + point % size.width) * kWordsPerPoint;
  }
  YOMI_INLINE int centreOf(int point) const {
    return cornerOf(point) + (size.width + 3) * kWordsPerPoint;
  }

  // One of Linear::of().
  template <int Outputs>
  YOMI_INLINE static float outputOf(const network::Linear<Outputs>& layer, int output,
                                    const network::Channels& inputs) {
    float sum = layer.biases[output];
    YOMI_UNROLL for (int c = 0; c < kChannels; ++c) sum += inputs[c] * layer.byInput[c][output];
    return sum;
  }

  YOMI_INLINE void unpack(int thread, const network::Features& bits, Shared& shared) const {
    for (int point = thread; point < size.points(); point += kThreads) {
      for (int word = 0; word < network::kFeatureCount / 4; ++word) {
        // The product has each of the four bits at the foot of its byte.
        const std::uint32_t four = (bits[point] >> (4 * word)) & 0xFU;
        shared.words[centreOf(point) + word] =
            static_cast<std::int32_t>(four * 0x204081U & 0x01010101U);
      }
    }
  }

  // Returns the step.
  YOMI_INLINE float quantise(int thread, const Layer& layer, Shared& shared) const {
    float largest = 0;
    for (const float each : shared.largest) largest = each > largest ? each : largest;
    const float step = network::stepFor(largest);
    const float perStep = 1 / step;
    for (int point = thread; point < size.points(); point += kThreads) {
      for (int word = 0; word < kWordsPerPoint; ++word) {
        std::int32_t bytes = 0;
        YOMI_UNROLL for (int i = 0; i < 4; ++i) {
          bytes |= network::quantised(layer[4 * word + i][point], perStep) << (8 * i);
        }
        shared.words[centreOf(point) + word] = bytes;
      }
    }
    return step;
  }

  template <class Thread>
  YOMI_INLINE void findMeans(const Thread& thread, const Layer& layer, Shared& shared) const {
    if (thread.index < kChannels) {
      float sum = 0;
      for (int point = 0; point < size.points(); ++point) sum += layer[thread.index][point];
      shared.means[thread.index] = sum / static_cast<float>(size.points());
    }
    thread.sync();
  }

  // The result may take the place of `residual`.
  template <class Thread>
  YOMI_INLINE void convolve(const Thread& thread, const TowerWeights::Convolution& layer,
                            Terms terms, const Layer* residual, Layer& result,
                            Shared& shared) const {
    for (int i = thread.index; i < 9 * layer.wordsPerPoint * kChannels; i += kThreads) {
      shared.groups[i / kChannels].words[i % kChannels] =
          layer.groups[i / kChannels].words[i % kChannels];
    }
    if (thread.index < kChannels) {
      shared.scales[thread.index] = layer.scales[thread.index] * terms.step;
      shared.biases[thread.index] = terms.extraBias + layer.biases[thread.index];
    }
    thread.sync();

    float largest = 0;
    for (int point = thread.index; point < size.points(); point += kThreads) {
      const auto sums = sumWindow(cornerOf(point), layer.wordsPerPoint, shared);
      YOMI_UNROLL for (int c = 0; c < kChannels; ++c) {
        const float before = residual == nullptr ? 0 : (*residual)[c][point];
        const float value = network::rectified(sums[c], shared.scales[c], shared.biases[c], before);
        result[c][point] = value;
        largest = value > largest ? value : largest;
      }
    }
    shared.largest[thread.index] = largest;
    thread.sync();
  }

  YOMI_INLINE std::array<std::int32_t, kChannels> sumWindow(int corner, int wordsPerPoint,
                                                            const Shared& shared) const {
    std::array<std::int32_t, kChannels> sums{};
    for (int tap = 0; tap < 9; ++tap) {
      const int first = corner + (tap / 3 * (size.width + 2) + tap % 3) * kWordsPerPoint;
      for (int word = 0; word < wordsPerPoint; ++word) {
        const std::int32_t bytes = shared.words[first + word];
        const TowerWeights::Group& group = shared.groups[tap * wordsPerPoint + word];
        YOMI_UNROLL for (int c = 0; c < kChannels; ++c) sums[c] =
            addDotProduct(sums[c], bytes, group.words[c]);
      }
    }
    return sums;
  }
};

}  // namespace yomi::device
