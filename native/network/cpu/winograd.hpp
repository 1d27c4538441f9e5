// 3x3 convolution by Winograd's method. The weights' 49 values are worked out as they are needed.
// Kept in memory, they would take five times the room, and longer to fetch.
#pragma once

#include "network/cpu/multiply.hpp"
#include "network/katago/transforms.hpp"

namespace yomi::katago {

template <class Isa>
class Winograd {
  using V = Vectors<Isa>;
  using Vector = typename Isa::Vector;
  using T = Transforms<Isa>;
  using Line = typename T::Line;
  using enum Tiles::At;

 public:
  static void convolve(In inputs, In weights, const Tiling& tiling, Out outputs, Write write,
                       Workspace& workspace) {
    Workspace::Scope scope(workspace);
    const Out terms = scope.take(inputs.strips, tiling.termCount);
    const Out products = scope.take(Isa::kStripsAtOnce, tiling.termCount);
    for (int strip = 0; strip < inputs.strips; ++strip) {
      for (const Tiling::Tile& tile : tiling.tiles) {
        T::byShape(tile.height, tile.width, Spread{tile, inputs.strip(strip), terms.strip(strip)});
      }
    }
    for (int first = 0; first < outputs.strips; first += products.strips) {
      const int count = std::min(products.strips, outputs.strips - first);
      const Pack* const ahead = weights.strip(std::min(first + count, weights.strips - count));
      multiplyTerms(terms, weights.someStrips(first, count), ahead, tiling,
                    products.someStrips(0, count), workspace);
      for (int i = 0; i < count; ++i) {
        for (const Tiling::Tile& tile : tiling.tiles) {
          T::byShape(tile.height, tile.width,
                     Gather{tile, products.strip(i), outputs.strip(first + i), write});
        }
      }
    }
  }

 private:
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
            line[j] = V::load(point == Tiles::kOffBoard ? kNothing : inputs[point], part);
          }
          line = T::template spreadLine<Width>(line);
          YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) rows[i][j] = line[j];
        }
        for (int j = 0; j < Width + 2; ++j) {
          Line line{};
          YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) line[i] = rows[i][j];
          line = T::template spreadLine<Height>(line);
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
          line = T::template gatherLine<Width>(line);
          YOMI_UNROLL for (int x = 0; x < Width; ++x) rows[i][x] = line[x];
        }
        for (int x = 0; x < Width; ++x) {
          Line line{};
          YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) line[i] = rows[i][x];
          line = T::template gatherLine<Height>(line);
          YOMI_UNROLL for (int y = 0; y < Height; ++y) {
            const int point = tile.points[y + 1][x + 1];
            if (point == Tiles::kOffBoard) continue;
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
    for (const Tiles::At at : {One, Two}) {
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
