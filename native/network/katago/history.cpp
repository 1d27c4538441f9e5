#include "network/katago/history.hpp"

namespace yomi::katago {
namespace {

// The button's taker doesn't count as having passed.
bool followsPass(const Position& position) {
  return position.previous() != nullptr && position.lastMove().isPass() &&
         position.buttonTaker() == position.previous()->buttonTaker();
}

// Without superko, play also ends when a player passes on a board where they have passed before.
bool hasPassedHereBefore(const Position& position) {
  if (position.rules().ko != KoRule::Simple) return false;
  const Board& board = position.board();
  for (const Position* later = &position; later->previous() != nullptr; later = later->previous()) {
    const Board& earlier = later->previous()->board();
    const bool isSame = earlier.hash() == board.hash() && earlier.toPlay() == board.toPlay();
    if (isSame && followsPass(*later)) return true;
  }
  return false;
}

bool wouldPassEnd(const Position& position) {
  return followsPass(position) || hasPassedHereBefore(position);
}

bool hasEnded(const Position& position) {
  return followsPass(position) && wouldPassEnd(*position.previous());
}

// The networks learnt that two passes leave every stone alive. Where the players would lift the
// dead ones, they must not see the first pass.
bool hidesPass(const Position& position) {
  const Rules rules = position.rules();
  return rules.isFriendly && rules.scoring == Scoring::Area && followsPass(position) &&
         !followsPass(*position.previous()) && !hasPassedHereBefore(position);
}

}  // namespace

History::History(const Position& position) {
  boards.fill(&position.board());
  if (hidesPass(position)) return;
  wouldPassEndPlay = wouldPassEnd(position);
  for (const Position* later = &position; later->previous() != nullptr && moveCount < kMostMoves;
       later = later->previous()) {
    moves[moveCount++] = later->lastMove();
    for (std::size_t ago = moveCount; ago < boards.size(); ++ago) {
      boards[ago] = &later->previous()->board();
    }
    if (hasEnded(*later)) break;
  }
}

}  // namespace yomi::katago
