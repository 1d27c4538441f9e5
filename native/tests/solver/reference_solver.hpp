// The solver's games in plain code, with no table, no static knowledge and no move ordering.
#pragma once

#include <optional>

#include "solver/arena.hpp"

namespace yomi::reference {

// Who wins a problem with targets, by minimax over every position that can arise, repeated until
// nothing changes. The side that must capture or link wins where it can force that, or force the
// other side to use ko threats without end.
Color winnerOfPursuit(const solver::Problem& problem, Color koMaster);

// Who wins a whole board at a threshold, by minimax over every game. Nothing if that takes too
// long.
std::optional<Color> winnerOfScore(const Board& board, int threshold, int mostNodes);

}  // namespace yomi::reference
