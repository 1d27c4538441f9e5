// Include it inside a target region: playout/lanes/target.hpp says why.
//
// An `Isa` has what katago/arithmetic.hpp asks for. `kSums` is how many Packs of sums its registers
// hold, and `kStripsAtOnce` over how many strips.
#pragma once

#include "network/cpu/elementwise.hpp"
#include "network/cpu/multiply.hpp"
#include "network/cpu/winograd.hpp"

namespace yomi::katago {

template <class Isa>
Kernel makeKernel(std::string_view name) {
  using Each = Elementwise<Isa>;
  return {.name = name,
          .multiply = Multiplier<Isa>::multiply,
          .convolve3x3 = Winograd<Isa>::convolve,
          .addPlanes = Each::addPlanes,
          .activate = Each::activate,
          .sumSquares = Each::sumSquares,
          .gate = Each::gate,
          .rotate = Each::rotate,
          .exponentiate = Each::exponentiate};
}

}  // namespace yomi::katago
