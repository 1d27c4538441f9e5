// A GPU thread moves four floats at a time, as one access, which must be aligned.
#pragma once

#include "device/kernels/kernel.hpp"
#include "network/katago/arithmetic.hpp"
#include "network/katago/scalar.hpp"

namespace yomi::device {

using katago::In;
using katago::kLanes;
using katago::Out;
using katago::Write;
using Floats = katago::Arithmetic<katago::Scalar>;

template <int Count>
struct [[gnu::may_alias]] alignas(Count * sizeof(float)) Several {
  std::array<float, Count> values;

  constexpr float& operator[](int i) { return values[i]; }
  constexpr float operator[](int i) const { return values[i]; }
};

using Quad = Several<4>;
constexpr int kQuadsPerStrip = kLanes / 4;

// `column` counts quads, across all the strips.
YOMI_INLINE const Quad& quadAt(const In& table, int row, int column) {
  const auto place = static_cast<unsigned>(column);
  return reinterpret_cast<const Quad*>(table.strip(place / kQuadsPerStrip) +
                                       row)[place % kQuadsPerStrip];
}

YOMI_INLINE Quad& quadAt(const Out& table, int row, int column) {
  return const_cast<Quad&>(quadAt(In(table), row, column));
}

template <class Item>
YOMI_INLINE bool hasQuad(const katago::Table<Item>& table, int row, int column) {
  return row < table.rows && column < table.strips * kQuadsPerStrip;
}

YOMI_INLINE Quad quadOrZero(const In& table, int row, int column) {
  return hasQuad(table, row, column) ? quadAt(table, row, column) : Quad{};
}

YOMI_INLINE void add(Quad& sum, Quad term) {
  YOMI_UNROLL for (int i = 0; i < 4; ++i) sum[i] += term[i];
}

YOMI_INLINE void addTimes(Quad& sum, float factor, Quad term) {
  YOMI_UNROLL for (int i = 0; i < 4; ++i) sum[i] = Floats::addTimes(sum[i], factor, term[i]);
}

// For work with an item for each quad of a table, in the order of memory.
struct QuadPlace {
  int row;
  int column;

  static constexpr Extent allOf(const In& table) {
    return {table.rows * kQuadsPerStrip, table.strips};
  }
  static constexpr QuadPlace of(int x, int y) {
    return {x / kQuadsPerStrip, y * kQuadsPerStrip + x % kQuadsPerStrip};
  }
};

}  // namespace yomi::device
