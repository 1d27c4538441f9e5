// The layers that take a few operations for each value. kernel.hpp says what each does.
#pragma once

#include "network/cpu/vectors.hpp"

namespace yomi::katago {

template <class Isa>
class Elementwise {
  using V = Vectors<Isa>;
  using Vector = typename Isa::Vector;

 public:
  static void addPlanes(const Inputs& inputs, BoardSize size, const Convolution& layer,
                        Out outputs) {
    for (int strip = 0; strip < outputs.strips; ++strip) {
      for (int place = 0; place < size.points(); ++place) {
        const Point point(place % size.width, place / size.width);
        for (std::uint32_t bits = inputs.points[place]; bits != 0; bits &= bits - 1) {
          const Pack* const taps = layer.weights.view().strip(strip) + __builtin_ctz(bits);
          scatter(taps, layer.side, point, size, outputs.strip(strip));
        }
      }
    }
  }

  static void activate(In inputs, std::span<const float> factors, const Norm& norm, Out outputs) {
    const In terms = norm.terms.view();
    switch (norm.activation) {
      case Activation::Identity:
        return activateBy<Activation::Identity>(inputs, factors, terms, outputs);
      case Activation::Relu:
        return activateBy<Activation::Relu>(inputs, factors, terms, outputs);
      case Activation::Mish:
        return activateBy<Activation::Mish>(inputs, factors, terms, outputs);
      case Activation::Silu:
        return activateBy<Activation::Silu>(inputs, factors, terms, outputs);
    }
  }

  static void sumSquares(In inputs, std::span<float> sums) {
    for (int row = 0; row < inputs.rows; ++row) {
      Pack squares;
      YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
        Vector sum = V::all(0);
        for (int strip = 0; strip < inputs.strips; ++strip) {
          const Vector value = V::load(inputs.strip(strip)[row], part);
          sum = V::fma(value, value, sum);
        }
        V::store(squares, part, sum);
      }
      sums[row] = V::total(squares);
    }
  }

  static void gate(In values, Out gates) {
    for (int strip = 0; strip < gates.strips; ++strip) {
      for (int row = 0; row < gates.rows; ++row) {
        Pack& gate = gates.strip(strip)[row];
        YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
          const Vector value = V::load(values.strip(strip)[row], part);
          V::store(gate, part,
                   V::template activated<Activation::Silu>(value) * V::load(gate, part));
        }
      }
    }
  }

  static void rotate(In rotation, BoardSize size, Out head) {
    const int half = head.strips / 2;
    for (int strip = 0; strip < half; ++strip) {
      Pack* first = head.strip(strip);
      Pack* second = head.strip(half + strip);
      for (int y = 0; y < size.height; ++y) {
        for (int place = y * kMaxSide; place < y * kMaxSide + size.width; ++place) {
          rotatePairs(rotation.strip(strip)[place], rotation.strip(half + strip)[place], *first++,
                      *second++);
        }
      }
    }
  }

  static void exponentiate(Out scores, int count, std::span<float> sums) {
    Pack padding{};
    for (int lane = count - (scores.strips - 1) * kLanes; lane < kLanes; ++lane) {
      padding.lanes[lane] = V::kScoreOfPadding;
    }
    for (int row = 0; row < scores.rows; ++row) {
      add(padding, scores.strip(scores.strips - 1)[row]);
    }
    for (int row = 0; row < scores.rows; ++row) sums[row] = largestIn(scores.someRows(row, 1));
    for (int row = 0; row < scores.rows; ++row) {
      sums[row] = exponentiateRow(scores.someRows(row, 1), sums[row]);
    }
  }

 private:
  using Parts = std::array<Vector, V::kParts>;

  YOMI_INLINE static void add(const Pack& term, Pack& sum) {
    YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
      V::store(sum, part, V::load(sum, part) + V::load(term, part));
    }
  }

  // Adds one plane's weights to the outputs whose windows hold `point`.
  YOMI_INLINE static void scatter(const Pack* taps, int side, Point point, BoardSize size,
                                  Pack* outputs) {
    const int bottom = point.y() + side / 2;
    const int right = point.x() + side / 2;
    for (int y = std::max(bottom - side + 1, 0); y <= std::min(bottom, size.height - 1); ++y) {
      for (int x = std::max(right - side + 1, 0); x <= std::min(right, size.width - 1); ++x) {
        add(taps[((bottom - y) * side + right - x) * kRowsPerTap], outputs[y * size.width + x]);
      }
    }
  }

  template <Activation Kind>
  static void activateBy(In inputs, std::span<const float> factors, In terms, Out outputs) {
    for (int strip = 0; strip < inputs.strips; ++strip) {
      const Pack scale = terms.strip(strip)[Norm::kScaleRow];
      const Pack bias = terms.strip(strip)[Norm::kBiasRow];
      for (int row = 0; row < inputs.rows; ++row) {
        YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
          Vector value = V::load(inputs.strip(strip)[row], part);
          if (!factors.empty()) value *= factors[row];
          value = V::fma(value, V::load(scale, part), V::load(bias, part));
          V::store(outputs.strip(strip)[row], part, V::template activated<Kind>(value));
        }
      }
    }
  }

  YOMI_INLINE static void rotatePairs(const Pack& cosines, const Pack& sines, Pack& first,
                                      Pack& second) {
    YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
      Vector a = V::load(first, part);
      Vector b = V::load(second, part);
      V::rotate(a, b, V::load(cosines, part), V::load(sines, part));
      V::store(first, part, a);
      V::store(second, part, b);
    }
  }

  YOMI_INLINE static float largestIn(In row) {
    Parts largest;
    YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) largest[part] =
        V::load(*row.data, part);
    for (int strip = 1; strip < row.strips; ++strip) {
      YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
        largest[part] = V::max(largest[part], V::load(*row.strip(strip), part));
      }
    }
    return V::largest(__builtin_bit_cast(Pack, largest));
  }

  YOMI_INLINE static float exponentiateRow(Out row, float largest) {
    Parts sums{};
    for (int strip = 0; strip < row.strips; ++strip) {
      YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
        const Vector power = V::exp2(V::load(*row.strip(strip), part) - largest);
        V::store(*row.strip(strip), part, power);
        sums[part] += power;
      }
    }
    return V::total(__builtin_bit_cast(Pack, sums));
  }
};

}  // namespace yomi::katago
