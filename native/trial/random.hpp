// The counter-based random numbers of a trial. Saved rollouts depend on every bit of this file.
#pragma once

#include <cstdint>

#include "go/hash.hpp"

namespace yomi {

// Where a trial's draws come from. Each move has counters of its own, so that two candidates' games
// stay on the same draws when one of them has had to draw again: a draw is
// drawFrom(counter + move * kDrawsPerMove + attempt, salt), except for the very first.
struct TrialStream {
  static constexpr std::uint32_t kDrawsPerMove = 1024;

  std::uint32_t firstDraw;
  std::uint32_t counter;
  std::uint32_t salt;

  // The first draws of successive trials step round the circle by the golden ratio from a seeded
  // start. Each is uniform, and any run of trials covers the first replies evenly.
  static constexpr TrialStream of(std::uint64_t seed, std::uint64_t index) {
    const std::uint64_t place = scramble(seed + kGoldenStep) + index * kGoldenStep;
    const std::uint64_t key = scramble(scramble(place) ^ seed);
    return {static_cast<std::uint32_t>(place >> 32), static_cast<std::uint32_t>(key),
            static_cast<std::uint32_t>(key >> 32)};
  }
};

// The functions below take one 32-bit word or a vector of them. They work in place, because how a
// wide vector is passed by value depends on the instruction set.

// Turns a counter into its draw.
template <class Words>
[[gnu::always_inline]] constexpr void drawFrom(Words& counter, const Words& salt) {
  counter = (counter ^ (counter >> 16)) * 0x7FEB352DU;
  counter = (counter ^ (counter >> 15) ^ salt) * 0x846CA68BU;
  counter = (counter ^ (counter >> 16)) * 0x7FEB352DU;
  counter ^= counter >> 15;
}

// Turns a count of up to 512 into a place below it, using a draw's top 23 bits. The low nine are
// left for a policy's coin tosses.
template <class Words>
[[gnu::always_inline]] constexpr void pickBelow(Words& count, const Words& draw) {
  count = ((draw >> 9) * count) >> 23;
}

}  // namespace yomi
