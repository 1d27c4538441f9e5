// The random streams of released policies rest on kGoldenStep and scramble(), which never change.
#pragma once

#include <cstdint>

#include "go/types.hpp"

namespace yomi {

// 2^64 divided by the golden ratio. Its multiples spread as evenly as any sequence can.
constexpr std::uint64_t kGoldenStep = 0x9E3779B97F4A7C15;

// The SplitMix64 finaliser: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

// A hash of one more value. The order of the values matters.
constexpr std::uint64_t extendHash(std::uint64_t hash, std::uint64_t value) {
  return scramble(scramble(hash) + kGoldenStep + value);
}

// A board's hash is the exclusive or of its stones' hashes.
constexpr std::uint64_t stoneHash(Color color, Point point) {
  return scramble(kGoldenStep * (2U * point.index() + static_cast<unsigned>(color) + 1U));
}

}  // namespace yomi
