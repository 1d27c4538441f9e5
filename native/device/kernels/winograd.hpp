// The transforms on either side of a 3x3 convolution's products. A thread has one channel of one
// tile, all in registers.
#pragma once

#include "device/kernels/quads.hpp"
#include "network/katago/transforms.hpp"

namespace yomi::device {

using katago::Tiles;
using Transforms = katago::Transforms<katago::Scalar>;

// From the 9 taps' weights to those of the 49 terms. It runs once, as they go up.
struct TransformWeights {
  In taps;
  Out terms;

  constexpr Extent extent() const { return {taps.rows / 9 * kLanes, taps.strips}; }

  YOMI_INLINE void at(int x, int strip) const {
    const int depth = taps.rows / 9;
    const int input = x / kLanes;
    const int output = strip * kLanes + x % kLanes;
    std::array<Transforms::Line, 3> columns;
    YOMI_UNROLL for (int j = 0; j < 3; ++j) {
      const auto tap = [&](int i) { return taps.at((3 * i + j) * depth + input, output); };
      columns[j] = valuesOf(tap(0), tap(1), tap(2));
    }
    YOMI_UNROLL for (int i = 0; i < Tiles::kWindow; ++i) {
      const Transforms::Line row = valuesOf(columns[0][i], columns[1][i], columns[2][i]);
      YOMI_UNROLL for (int j = 0; j < Tiles::kWindow; ++j) {
        terms.at((i * Tiles::kWindow + j) * depth + input, output) = row[j];
      }
    }
  }

 private:
  // A polynomial's, at each of Tiles::At.
  YOMI_INLINE static Transforms::Line valuesOf(float constant, float linear, float square) {
    const auto at = [&](float number) {
      return Floats::addTimes(Floats::addTimes(constant, number * number, square), number, linear);
    };
    return {constant, at(1), at(-1), at(2), at(-2), square, at(0.5F)};
  }
};

template <std::size_t Rows>
YOMI_INLINE Transforms::Line columnOf(const std::array<Transforms::Line, Rows>& rows, int column) {
  Transforms::Line line{};
  YOMI_UNROLL for (std::size_t i = 0; i < Rows; ++i) line[i] = rows[i][column];
  return line;
}

// `Step` works on one channel of one tile, once that tile's shape is known at compile time.
template <class Step>
struct EachTile {
  Tiles tiles;
  In from;
  Out to;
  Write write;

  constexpr Extent extent() const { return {tiles.count() * kLanes, to.strips}; }

  YOMI_INLINE void at(int x, int strip) const {
    const Tiles::Tile tile = tiles[x / kLanes];
    Transforms::byShape(tiles.heightOf(tile), tiles.widthOf(tile),
                        Step{*this, tile, strip * kLanes + x % kLanes});
  }
};

// From a tile's inputs to its terms.
struct Spread {
  const EachTile<Spread>& work;
  Tiles::Tile tile;
  int channel;

  template <int Height, int Width>
  YOMI_INLINE void run() const {
    std::array<Transforms::Line, Height + 2> rows{};
    YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) {
      YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) {
        const int point = work.tiles.pointOf(tile, i, j);
        if (point != Tiles::kOffBoard) rows[i][j] = work.from.at(point, channel);
      }
      rows[i] = Transforms::spreadLine<Width>(rows[i]);
    }
    YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) {
      const Transforms::Line column = Transforms::spreadLine<Height>(columnOf(rows, j));
      YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) {
        work.to.at(work.tiles.termOf(tile, i, j), channel) = column[i];
      }
    }
  }
};

// From a tile's products to its outputs.
struct Gather {
  const EachTile<Gather>& work;
  Tiles::Tile tile;
  int channel;

  template <int Height, int Width>
  YOMI_INLINE void run() const {
    std::array<Transforms::Line, Height + 2> rows{};
    YOMI_UNROLL for (int i = 0; i < Height + 2; ++i) {
      YOMI_UNROLL for (int j = 0; j < Width + 2; ++j) {
        rows[i][j] = work.from.at(work.tiles.termOf(tile, i, j), channel);
      }
      rows[i] = Transforms::gatherLine<Width>(rows[i]);
    }
    YOMI_UNROLL for (int x = 0; x < Width; ++x) {
      const Transforms::Line column = Transforms::gatherLine<Height>(columnOf(rows, x));
      YOMI_UNROLL for (int y = 0; y < Height; ++y) {
        const int point = work.tiles.pointOf(tile, y + 1, x + 1);
        if (point == Tiles::kOffBoard) continue;
        float& output = work.to.at(point, channel);
        output = work.write == Write::Add ? output + column[y] : column[y];
      }
    }
  }
};

}  // namespace yomi::device
