// What becomes of a finished game's stones if it is played on with care.
#pragma once

#include <cstdint>
#include <vector>

#include "go/board.hpp"

namespace yomi {

// Who ends with each point, in row-major order from 1 (always Black) to -1. These games are no
// rollout policy's: they keep every seki, and may change from one release to the next.
std::vector<float> aftermathOf(const Board& start, int games);

}  // namespace yomi
