// The layers that take a few operations for each value. network/katago/layers.hpp says what each
// does. Sums run in the CPU's order, so one thread has all of a sum's terms.
#pragma once

#include "device/kernels/quads.hpp"
#include "network/katago/layers.hpp"

namespace yomi::device {

using katago::Activation;

struct ReadGlobals {
  const katago::Inputs* inputs;
  Out perBoard;

  constexpr Extent extent() const { return {perBoard.strips * kLanes, perBoard.rows}; }

  YOMI_INLINE void at(int channel, int board) const {
    perBoard.at(board, channel) = katago::globalOf(inputs[board], channel);
  }
};

// A warp has one point's channels as far as they go, so that its threads meet the same planes.
struct Embed {
  const katago::Inputs* inputs;
  BoardSize size;
  int side;
  In weights;
  In perBoard;
  Out perPoint;

  constexpr int columns() const { return perPoint.strips * kQuadsPerStrip; }
  constexpr Extent extent() const { return {size.points() * columns(), perBoard.rows}; }

  YOMI_INLINE void at(int item, int board) const {
    const int place = item / columns();
    const int column = item % columns();
    Quad sum{};
    add(sum, quadAt(perBoard, board, column));
    for (int i = 0, y = place / size.width - side / 2; i < side; ++i, ++y) {
      for (int j = 0, x = place % size.width - side / 2; j < side; ++j, ++x) {
        if (!size.contains(x, y)) continue;
        const int tap = (i * side + j) * katago::kRowsPerTap;
        for (std::uint32_t bits = inputs[board].points[y * size.width + x]; bits != 0;
             bits &= bits - 1) {
          add(sum, quadAt(weights, tap + lowestBitOf(bits), column));
        }
      }
    }
    quadAt(perPoint, board * size.points() + place, column) = sum;
  }
};

struct Deliver {
  katago::Heads heads;
  int points;
  katago::Outputs* outputs;

  constexpr Extent extent() const { return {points, heads.pass.rows}; }

  YOMI_INLINE void at(int place, int board) const {
    if (place == 0) heads.readBoard(board, outputs[board]);
    heads.readPoint(board * points + place, place, outputs[board]);
  }
};

struct SumSquares {
  In inputs;
  float* sums;  // one for each row

  constexpr Extent extent() const { return {inputs.rows}; }

  YOMI_INLINE void at(int row, int /*y*/) const {
    katago::Pack squares{};
    for (int strip = 0; strip < inputs.strips; ++strip) {
      const katago::Pack values = inputs.strip(strip)[row];
      YOMI_UNROLL for (int i = 0; i < kLanes; ++i) {
        squares.lanes[i] = Floats::fma(values.lanes[i], values.lanes[i], squares.lanes[i]);
      }
    }
    sums[row] = Floats::total(squares);
  }
};

// Puts the factor of each `together` rows in the place of their first sum of squares.
struct FindFactors {
  float* sums;
  int rows;
  int together;
  int channels;
  float epsilon;

  constexpr Extent extent() const { return {rows / together}; }

  YOMI_INLINE void at(int group, int /*y*/) const {
    float* const own = sums + group * together;
    float squares = 0;
    for (int i = 0; i < together; ++i) squares += own[i];
    *own = katago::rmsFactor(squares, together * channels, epsilon);
  }
};

struct Activate {
  In inputs;
  const float* factors;  // as FindFactors leaves them, or null
  int together;
  In terms;
  Activation activation;
  Out outputs;

  constexpr Extent extent() const { return QuadPlace::allOf(inputs); }

  YOMI_INLINE void at(int x, int y) const {
    const auto [row, column] = QuadPlace::of(x, y);
    const Quad scale = quadAt(terms, katago::Norm::kScaleRow, column);
    const Quad bias = quadAt(terms, katago::Norm::kBiasRow, column);
    const float factor = factors == nullptr ? 1 : factors[row - row % together];
    Quad values = quadAt(inputs, row, column);
    YOMI_UNROLL for (int i = 0; i < 4; ++i) {
      values[i] = activated(Floats::fma(values[i] * factor, scale[i], bias[i]));
    }
    quadAt(outputs, row, column) = values;
  }

 private:
  YOMI_INLINE float activated(float value) const {
    if (activation == Activation::Relu) return Floats::activated<Activation::Relu>(value);
    if (activation == Activation::Mish) return Floats::activated<Activation::Mish>(value);
    if (activation == Activation::Silu) return Floats::activated<Activation::Silu>(value);
    return value;
  }
};

struct PoolPoints {
  In perPoint;
  katago::Statistics statistics;
  Out perBoard;

  constexpr Extent extent() const { return {perPoint.strips * kLanes, perBoard.rows}; }

  YOMI_INLINE void at(int channel, int board) const {
    const int points = perPoint.rows / perBoard.rows;
    float sum = 0;
    float largest = perPoint.at(board * points, channel);
    for (int row = board * points; row < (board + 1) * points; ++row) {
      sum += perPoint.at(row, channel);
      largest = Floats::max(perPoint.at(row, channel), largest);
    }
    const std::array<float, 3> values = statistics.of(sum, largest);
    YOMI_UNROLL for (int i = 0; i < 3; ++i) perBoard.at(board, i * extent().x + channel) =
        values[i];
  }
};

struct AddToPoints {
  In perBoard;
  int points;
  Out perPoint;

  constexpr Extent extent() const { return QuadPlace::allOf(perPoint); }

  YOMI_INLINE void at(int x, int y) const {
    const auto [row, column] = QuadPlace::of(x, y);
    Quad sum = quadAt(perPoint, row, column);
    add(sum, quadAt(perBoard, row / points, column));
    quadAt(perPoint, row, column) = sum;
  }
};

struct Gate {
  In values;
  Out gates;

  constexpr Extent extent() const { return QuadPlace::allOf(values); }

  YOMI_INLINE void at(int x, int y) const {
    const auto [row, column] = QuadPlace::of(x, y);
    const Quad value = quadAt(values, row, column);
    Quad gate = quadAt(gates, row, column);
    YOMI_UNROLL for (int i = 0; i < 4; ++i) gate[i] *=
        Floats::activated<Activation::Silu>(value[i]);
    quadAt(gates, row, column) = gate;
  }
};

}  // namespace yomi::device
