// The playout policies. docs/playouts.md gives each one's rule, tests/trial/reference_playout.cpp
// spells it out in plain code, and the golden vectors pin it: a released policy never changes.
#pragma once

#include <cstdint>

namespace yomi {

enum class Policy : std::uint8_t { Light, Tactical };

// Simple ko allows endless cycles, so a playout also ends after this many moves per board point.
constexpr int kMovesPerPoint = 3;

// Black's result in a game that ends with `score`: two for a win, one for a draw.
constexpr int halfWinsOf(int score, double komi) {
  return (score >= komi ? 1 : 0) + (score > komi ? 1 : 0);
}

namespace tactical {

// A kind of urgent move is overlooked when its three bits of the draw are all zero.
constexpr unsigned kAnswerAtariBits = 0007;
constexpr unsigned kShapeBits = 0070;
constexpr unsigned kCaptureBits = 0700;

// Putting more stones than this in atari can't kill by nakade, and would spoil a seki.
constexpr int kLargestSacrifice = 5;

}  // namespace tactical
}  // namespace yomi
