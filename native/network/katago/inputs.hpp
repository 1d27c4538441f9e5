// A position as KataGo's networks take it, from the side of the player to move.
#pragma once

#include <array>
#include <cstdint>

#include "go/position.hpp"
#include "go/turn.hpp"

namespace yomi::katago {

struct Inputs {
  static constexpr int kPlanes = 22;
  static constexpr int kGlobals = 19;

  // A bit for each plane, for the points of the turned board in row-major order.
  std::array<std::uint32_t, std::size_t{kMaxSide} * kMaxSide> points{};
  std::array<float, kGlobals> globals{};
};

// Some networks were trained to have life judged as if suicide were always allowed.
Inputs inputsOf(const Position& position, const Turn& turn, bool assumesSuicide);

// A hash of all that the inputs depend on, which is quicker to find than they are.
std::uint64_t inputsKey(const Position& position);

}  // namespace yomi::katago
