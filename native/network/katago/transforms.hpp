// Winograd's transforms along one axis of a tile, for any processor.
#pragma once

#include "network/katago/arithmetic.hpp"
#include "network/katago/tiles.hpp"

namespace yomi::katago {

template <class Isa>
struct Transforms {
  using V = Arithmetic<Isa>;
  using Vector = typename Isa::Vector;
  using Line = std::array<Vector, Tiles::kWindow>;
  using enum Tiles::At;

  // Calls `step.run<Height, Width>()`.
  template <class Step>
  YOMI_INLINE static void byShape(int height, int width, const Step& step) {
    constexpr int kShort = Tiles::kShortSide;
    constexpr int kLong = Tiles::kLongSide;
    if (height == kLong) {
      width == kLong ? step.template run<kLong, kLong>() : step.template run<kLong, kShort>();
    } else {
      width == kLong ? step.template run<kShort, kLong>() : step.template run<kShort, kShort>();
    }
  }

  // Each term weighs the inputs by the polynomial that is 0 at all the other numbers.
  template <int Side>
  YOMI_INLINE static Line spreadLine(Line in) {
    Line terms{};
    if constexpr (Side == Tiles::kLongSide) {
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
    constexpr bool kIsLong = Side == Tiles::kLongSide;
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
};

}  // namespace yomi::katago
