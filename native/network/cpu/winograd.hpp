// 3x3 convolution by Winograd's method, on the tiles of tiling.hpp.
//
// Along each axis, the three weights are a polynomial. Its values at 0, 1, -1, 2, -2 and infinity
// serve a tile of 4, and with its value at 1/2 a tile of 5. Those 49 values are worked out as they
// are needed. Kept in memory, they would take five times the room, and longer to fetch.
#pragma once

#include "network/cpu/multiply.hpp"

namespace yomi::katago {

template <class Isa>
class Winograd {
  using V = Vectors<Isa>;
  using Vector = typename Isa::Vector;
  using Line = std::array<Vector, Tiling::kWindow>;

 public:
  static void convolve(In inputs, In weights, const Tiling& tiling, Out outputs, Write write,
                       Workspace& workspace) {
    Workspace::Scope scope(workspace);
    const Out terms = scope.take(inputs.strips, tiling.termCount);
    const Out products = scope.take(Isa::kStripsAtOnce, tiling.termCount);
    for (int strip = 0; strip < inputs.strips; ++strip) {
      for (const Tiling::Tile& tile : tiling.tiles) {
        byShape(tile, Spread{tile, inputs.strip(strip), terms.strip(strip)});
      }
    }
    for (int first = 0; first < outputs.strips; first += products.strips) {
      const int count = std::min(products.strips, outputs.strips - first);
      const Pack* const ahead = weights.strip(std::min(first + count, weights.strips - count));
      multiplyTerms(terms, weights.someStrips(first, count), ahead, tiling,
                    products.someStrips(0, count), workspace);
      for (int i = 0; i < count; ++i) {
        for (const Tiling::Tile& tile : tiling.tiles) {
          byShape(tile, Gather{tile, products.strip(i), outputs.strip(first + i), write});
        }
      }
    }
  }

 private:
  enum At : std::uint8_t { Zero, One, MinusOne, Two, MinusTwo, Infinity, Half };

  template <class Step>
  YOMI_INLINE static void byShape(const Tiling::Tile& tile, const Step& step) {
    constexpr int kShort = Tiling::kShortSide;
    constexpr int kLong = Tiling::kLongSide;
    if (tile.height == kLong) {
      tile.width == kLong ? step.template run<kLong, kLong>() : step.template run<kLong, kShort>();
    } else {
      tile.width == kLong ? step.template run<kShort, kLong>()
                          : step.template run<kShort, kShort>();
    }
  }

  // Each term weighs the inputs by the polynomial that is 0 at all the other numbers.
  template <int Side>
  YOMI_INLINE static Line spreadLine(Line in) {
    Line terms{};
    if constexpr (Side == Tiling::kLongSide) {
      terms[Half] = V::addTimes(V::addTimes(in[5], -5, in[3]), 4, in[1]);
      YOMI_UNROLL for (int i = 0; i < 6; ++i) in[i] = V::addTimes(in[i + 1], -0.5F, in[i]);
    }
    const Vector evenAtOne = V::addTimes(in[4], -4, in[2]);
    const Vector oddAtOne = V::addTimes(in[3], -4, in[1]);
    const Vector evenAtTwo = in[4] - in[2];
    const Vector oddAtTwo = in[3] - in[1];
    terms[Zero] = V::addTimes(evenAtTwo, 4, in[0] - in[2]);
    terms[One] = evenAtOne + oddAtOne;
    terms[MinusOne] = evenAtOne - oddAtOne;
    terms[Two] = V::addTimes(evenAtTwo, 2, oddAtTwo);
    terms[MinusTwo] = V::addTimes(evenAtTwo, -2, oddAtTwo);
    terms[Infinity] = V::addTimes(in[5] - in[3], -4, oddAtTwo);
    return terms;
  }

  // Output k adds up each product times its number to the power k. A product is first divided by
  // what its polynomial of spreadLine() comes to at its own number.
  template <int Side>
  YOMI_INLINE static Line gatherLine(const Line& products) {
    constexpr bool kIsLong = Side == Tiling::kLongSide;
    const Vector one = products[One] * (kIsLong ? -1.0F / 3 : -1.0F / 6);
    const Vector two = products[Two] * (kIsLong ? 1.0F / 36 : 1.0F / 24);
    constexpr float kMinusOne = kIsLong ? 1.0F / 9 : -1.0F / 6;
    constexpr float kMinusTwo = kIsLong ? -1.0F / 60 : 1.0F / 24;
    const Vector evenOfOne = V::addTimes(one, kMinusOne, products[MinusOne]);
    const Vector oddOfOne = V::addTimes(one, -kMinusOne, products[MinusOne]);
    const Vector evenOfTwo = V::addTimes(two, kMinusTwo, products[MinusTwo]);
    const Vector oddOfTwo = V::addTimes(two, -kMinusTwo, products[MinusTwo]);
    Line out{V::addTimes(evenOfOne + evenOfTwo, kIsLong ? -0.5F : 0.25F, products[Zero]),
             V::addTimes(oddOfOne, 2, oddOfTwo), V::addTimes(evenOfOne, 4, evenOfTwo),
             V::addTimes(oddOfOne, 8, oddOfTwo), V::addTimes(evenOfOne, 16, evenOfTwo)};
    if constexpr (kIsLong) {
      YOMI_UNROLL for (int k = 0; k < Side; ++k) {
        out[k] = V::addTimes(out[k], 32.0F / 45 / static_cast<float>(1 << k), products[Half]);
      }
    }
    out[Side - 1] += products[Infinity];
    return out;
  }

  // From a tile's inputs to its terms.
  struct Spread {
    const Tiling::Tile& tile;
    const Pack* inputs;
    Pack* terms;

    template <int Height, int Width>
    void run() const {
      static constexpr Pack kNothing{};
      for (int part = 0; part < V::kParts; ++part) {
        std::array<Line, Height + 2> rows;
        for (int i = 0; i < Height + 2; ++i) {
          Line line{};
          YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) {
            const int point = tile.points[i][j];
            line[j] = V::load(point == Tiling::kOffBoard ? kNothing : inputs[point], part);
          }
          line = spreadLine<Width>(line);
          YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) rows[i][j] = line[j];
        }
        for (int j = 0; j < Width + 2; ++j) {
          Line line{};
          YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) line[i] = rows[i][j];
          line = spreadLine<Height>(line);
          YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) {
            V::store(terms[tile.terms[i][j]], part, line[i]);
          }
        }
      }
    }
  };

  // From a tile's products to its outputs.
  struct Gather {
    const Tiling::Tile& tile;
    const Pack* products;
    Pack* outputs;
    Write write;

    template <int Height, int Width>
    void run() const {
      for (int part = 0; part < V::kParts; ++part) {
        std::array<Line, Height + 2> rows;
        for (int i = 0; i < Height + 2; ++i) {
          Line line{};
          YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) {
            line[j] = V::load(products[tile.terms[i][j]], part);
          }
          line = gatherLine<Width>(line);
          YOMI_UNROLL for (int x = 0; x < Width; ++x) rows[i][x] = line[x];
        }
        for (int x = 0; x < Width; ++x) {
          Line line{};
          YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) line[i] = rows[i][x];
          line = gatherLine<Height>(line);
          YOMI_UNROLL for (int y = 0; y < Height; ++y) {
            const int point = tile.points[y + 1][x + 1];
            if (point == Tiling::kOffBoard) continue;
            Pack& output = outputs[point];
            V::store(output, part, write == Write::Add ? V::load(output, part) + line[y] : line[y]);
          }
        }
      }
    }
  };

  // Each third of the rows holds one coefficient of the polynomials. Their values at `number` go
  // into the first half of `values`, and those at its negative into the second.
  template <bool AtNegative>
  static void evaluate(In coefficients, float number, Out values) {
    const int count = coefficients.rows / 3;
    for (int strip = 0; strip < coefficients.strips; ++strip) {
      const Pack* const from = coefficients.strip(strip);
      Pack* const to = values.strip(strip);
      for (int i = 0; i < count; ++i) {
        YOMI_UNROLL for (int part = 0; part < V::kParts; ++part) {
          const Vector even = V::addTimes(V::load(from[i], part), number * number,
                                          V::load(from[2 * count + i], part));
          const Vector odd = V::load(from[count + i], part);
          V::store(to[i], part, V::addTimes(even, number, odd));
          if (AtNegative) V::store(to[count + i], part, V::addTimes(even, -number, odd));
        }
      }
    }
  }

  // Calls `use(at, values)` for each number that the tiles need.
  template <class Use>
  YOMI_INLINE static void atEachNumber(In coefficients, bool hasLongSide, Out scratch, Use use) {
    const int count = coefficients.rows / 3;
    use(Zero, coefficients.someRows(0, count));
    for (const At at : {One, Two}) {
      evaluate<true>(coefficients, at == One ? 1 : 2, scratch);
      use(at, scratch.someRows(0, count));
      use(at + 1, scratch.someRows(count, count));
    }
    if (hasLongSide) {
      evaluate<false>(coefficients, 0.5F, scratch);
      use(Half, scratch.someRows(0, count));
    }
    use(Infinity, coefficients.someRows(2 * count, count));
  }

  // For a few strips of outputs. Meanwhile it fetches as many weights from `ahead`.
  static void multiplyTerms(In terms, In weights, const Pack* ahead, const Tiling& tiling,
                            Out products, Workspace& workspace) {
    const int depth = terms.strips * kLanes;
    Workspace::Scope scope(workspace);
    const Out rows = scope.take(weights.strips, 6 * depth);
    const Out values = scope.take(weights.strips, 2 * depth);
    const int share = weights.strips * weights.rows / (Half * Half);
    atEachNumber(weights, tiling.runs[Half][0].count > 0, rows, [&](int i, In row) {
      atEachNumber(row, tiling.runs[0][Half].count > 0, values, [&](int j, In factors) {
        for (int k = 0; k < share && i < Half && j < Half; ++k) __builtin_prefetch(ahead++, 0, 2);
        const auto [first, count] = tiling.runs[i][j];
        Multiplier<Isa>::multiply(terms.someRows(first, count), factors,
                                  products.someRows(first, count), Write::Over);
      });
    });
  }
};

}  // namespace yomi::katago
