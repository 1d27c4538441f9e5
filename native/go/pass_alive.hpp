// What each side holds as the board stands, by Benson's test.
#pragma once

#include "go/area.hpp"
#include "go/board.hpp"

namespace yomi {

// Each side's stones and the empty regions that it alone borders. Stones that can't live inside
// the area of a group that can't die go to that group.
Areas areasByBenson(const Board& board, bool allowsSuicide);

// The part of that which is theirs even if they pass for good.
Areas certainAreas(const Board& board, bool allowsSuicide);

// The connected parts of `areas` that touch no neutral point and hold no own stone in atari. The
// rest may be in seki.
Areas independentAreas(const Board& board, const Areas& areas);

}  // namespace yomi
