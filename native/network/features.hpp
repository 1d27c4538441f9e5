// What the network is told about a position, from the side of the player to move. Training reads
// the same planes through tools/encode_games.cpp, so changing them means training again.
#pragma once

#include <array>
#include <cstdint>

#include "go/board.hpp"

namespace yomi::network {

constexpr int kFeatureCount = 28;
constexpr int kMaxPoints = kMaxSide * kMaxSide;

// A bit per feature, for each point in row-major order.
using Features = std::array<std::uint32_t, kMaxPoints>;

Features featuresOf(const Board& board);

}  // namespace yomi::network
