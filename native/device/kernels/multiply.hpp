// Products of matrices, where most of a network's time goes. A block makes one tile of the outputs.
// It brings a strip of the inputs at a time into shared memory, with that strip's weights, and each
// thread keeps a square of sums in registers. No sum is split, so each runs in the inputs' order.
#pragma once

#include "device/kernels/quads.hpp"
#include "network/katago/tiles.hpp"

namespace yomi::device {

// Each run of rows has weights of its own. They lie one set after another, a row for each input.
struct Product {
  In inputs;
  In weights;
  Out outputs;
  Write write;
  int runCount;
  std::array<katago::Run, std::size_t{katago::Tiles::kWindow} * katago::Tiles::kWindow> runs;
};

// A thread's square is `Quads` quads a side. They lie half a tile apart, so that a warp reads
// neighbours in shared memory.
template <int Quads>
struct Multiply {
  static constexpr int kDown = 16;
  static constexpr int kAcross = kThreads / kDown;
  static constexpr int kRows = 4 * Quads * kDown;
  static constexpr int kColumns = Quads * kAcross;  // in quads
  static constexpr Bounds kBounds{kThreads, 2};

  // Both are indexed by the input. The spare quad spreads a transposing store over the banks.
  struct Stage {
    std::array<std::array<Quad, kRows / 4 + 1>, kLanes> inputs;
    std::array<std::array<Quad, kColumns>, kLanes> weights;
  };
  // One is filled while slower threads still read the other.
  using Shared = std::array<Stage, 2>;

  Product product;

  // The first run is the longest.
  Shape shape() const {
    return {{divideUp(product.outputs.strips * kQuadsPerStrip, kColumns),
             divideUp(product.runs[0].count, kRows), product.runCount},
            kThreads};
  }

  template <class Thread>
  YOMI_INLINE void run(const Thread& thread, Shared& stages) const {
    const katago::Run run = product.runs[thread.block.z];
    const int skipped = thread.block.y * kRows;
    if (skipped >= run.count) return;
    const int firstStrip = thread.block.x * kColumns / kQuadsPerStrip;
    const int strips = product.outputs.strips - firstStrip;
    const int depth = product.inputs.strips * kLanes;
    const In inputs = product.inputs.someRows(run.first + skipped, run.count - skipped);
    const In weights =
        product.weights.someRows(thread.block.z * depth, depth).someStrips(firstStrip, strips);
    const Out outputs =
        product.outputs.someRows(run.first + skipped, inputs.rows).someStrips(firstStrip, strips);

    Sums sums{};
    if (product.write == Write::Add) {
      eachSum(thread.index, outputs, sums, [](Quad& sum, const Quad& output) { sum = output; });
    }
    Share share = fetch(thread.index, inputs, weights, 0);
    for (int strip = 0; strip < inputs.strips; ++strip) {
      Stage& stage = stages[strip % 2];
      stash(thread.index, share, stage);
      thread.sync();
      // It is on its way while this strip is worked on.
      if (strip + 1 < inputs.strips) share = fetch(thread.index, inputs, weights, strip + 1);
      accumulate(thread.index, stage, sums);
    }
    eachSum(thread.index, outputs, sums, [](const Quad& sum, Quad& output) { output = sum; });
  }

 private:
  using Sums = std::array<std::array<Quad, Quads>, std::size_t{4} * Quads>;

  // What one thread brings to a stage.
  struct Share {
    std::array<Quad, kRows * kQuadsPerStrip / kThreads> inputs;
    std::array<Quad, kLanes * kColumns / kThreads> weights;
  };

  YOMI_INLINE static Share fetch(int thread, const In& inputs, const In& weights, int strip) {
    Share share;
    YOMI_UNROLL for (int i = 0; i < std::ssize(share.inputs); ++i) {
      const QuadPlace place = QuadPlace::of(i * kThreads + thread, strip);
      share.inputs[i] = quadOrZero(inputs, place.row, place.column);
    }
    YOMI_UNROLL for (int i = 0; i < std::ssize(share.weights); ++i) {
      const int item = i * kThreads + thread;
      share.weights[i] = quadOrZero(weights, strip * kLanes + item / kColumns, item % kColumns);
    }
    return share;
  }

  YOMI_INLINE static void stash(int thread, const Share& share, Stage& stage) {
    YOMI_UNROLL for (int i = 0; i < std::ssize(share.inputs); ++i) {
      const auto [row, column] = QuadPlace::of(i * kThreads + thread, 0);
      YOMI_UNROLL for (int k = 0; k < 4; ++k) {
        stage.inputs[4 * column + k][row / 4][row % 4] = share.inputs[i][k];
      }
    }
    YOMI_UNROLL for (int i = 0; i < std::ssize(share.weights); ++i) {
      const int item = i * kThreads + thread;
      stage.weights[item / kColumns][item % kColumns] = share.weights[i];
    }
  }

  YOMI_INLINE static void accumulate(int thread, const Stage& stage, Sums& sums) {
    YOMI_UNROLL for (int k = 0; k < kLanes; ++k) {
      std::array<Quad, Quads> inputs;
      std::array<Quad, Quads> weights;
      YOMI_UNROLL for (int i = 0; i < Quads; ++i) {
        inputs[i] = stage.inputs[k][i * kDown + thread / kAcross];
        weights[i] = stage.weights[k][i * kAcross + thread % kAcross];
      }
      YOMI_UNROLL for (int i = 0; i < 4 * Quads; ++i) {
        YOMI_UNROLL for (int j = 0; j < Quads; ++j)
            addTimes(sums[i][j], inputs[i / 4][i % 4], weights[j]);
      }
    }
  }

  // Calls `use(sum, output)` for those of the thread's sums that the table has.
  template <class Use>
  YOMI_INLINE static void eachSum(int thread, const Out& outputs, Sums& sums, Use use) {
    YOMI_UNROLL for (int i = 0; i < 4 * Quads; ++i) {
      const int row = 4 * (i / 4 * kDown + thread / kAcross) + i % 4;
      YOMI_UNROLL for (int j = 0; j < Quads; ++j) {
        const int column = j * kAcross + thread % kAcross;
        if (hasQuad(outputs, row, column)) use(sums[i][j], quadAt(outputs, row, column));
      }
    }
  }
};

}  // namespace yomi::device
