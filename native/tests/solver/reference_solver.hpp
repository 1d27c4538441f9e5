// The solver's games in plain code, with no table, no static knowledge and no move ordering.
#pragma once

#include <optional>

#include "solver/life/game.hpp"

namespace yomi::reference {

// Who wins at a level, by minimax over every position that can arise, repeated until
// nothing changes. The side that must capture or link wins where it can force that, or force the
// other side to use ko threats without end.
Color winnerOfLink(const solver::Problem& problem, int level);
Color winnerOfLife(const solver::Problem& problem, const solver::life::Stakes& stakes, int level);

// Who wins a whole board at a threshold, by minimax over every game. Nothing if that takes too
// long.
std::optional<Color> winnerOfScore(const Board& board, int threshold, int mostNodes);

}  // namespace yomi::reference
