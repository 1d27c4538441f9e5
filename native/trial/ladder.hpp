// Short forced sequences. Each function asks about a move by the side to play. The priors of
// `search:N` read ladders this way, and the embedded network was trained on it, so it is frozen.
#pragma once

#include "go/board.hpp"

namespace yomi {

// Whether a move that captures nothing leaves its own chain with one liberty.
bool isSelfAtari(const Board& board, Point point);

// Whether the chain that the move extends can still be captured by ataris alone.
bool runsIntoLadder(const Board& board, Point point);

// Whether the move puts a chain in atari that can't get away.
bool startsLadder(const Board& board, Point point);

// The same, for the enemy chain at `prey` alone. The move may be illegal.
bool catchesInLadder(const Board& board, Point atari, Point prey);

// Whether any move saves the mover's chain at `prey`, which is in atari.
bool canEscapeLadder(const Board& board, Point prey);

}  // namespace yomi
