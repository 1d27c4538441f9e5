#include "trial/ladder.hpp"

namespace yomi {
namespace {

// Reads one ladder. When its budget of positions is spent, the prey counts as having escaped.
class LadderReader {
 public:
  explicit LadderReader(Point prey) : prey_(prey) {}

  // The hunter is to move.
  bool canCatch(const Board& board) {
    const Board::Liberties liberties = board.liberties(prey_, 3);
    if (liberties.count != 2) return liberties.count < 2;
    return catchesWith(board, liberties.points[0]) || catchesWith(board, liberties.points[1]);
  }

  bool catchesWith(Board board, Point atari) {
    if (--budget_ < 0 || !board.isLegal(Move(atari))) return false;
    board.play(Move(atari));
    return !canEscape(board);
  }

  // The prey is in atari and to move. It may run, or capture a neighbour.
  bool canEscape(const Board& board) {
    Bitboard chain;
    chain.add(prey_);
    const Bitboard border = chain.floodWithin(board.own()).adjacent();
    const Bitboard captures = border.floodWithin(board.enemy() & board.inAtari()).adjacent();
    bool escapes = false;
    ((border | captures) & board.legalPoints()).forEach([&](Point point) {
      if (escapes) return;
      Board next = board;
      next.play(Move(point));
      escapes = !canCatch(next);
    });
    return escapes;
  }

 private:
  Point prey_;
  int budget_ = 100;
};

}  // namespace

bool isSelfAtari(const Board& board, Point point) { return board.liberties(point, 2).count < 2; }

bool runsIntoLadder(const Board& board, Point point) {
  Board next = board;
  next.play(Move(point));
  return LadderReader(point).canCatch(next);
}

bool startsLadder(const Board& board, Point point) {
  bool starts = false;
  board.size().forEachNeighbour(point, [&](Point next) {
    starts = starts || (board.enemy().has(next) && board.liberties(next, 3).count == 2 &&
                        catchesInLadder(board, point, next));
  });
  return starts;
}

bool catchesInLadder(const Board& board, Point atari, Point prey) {
  return LadderReader(prey).catchesWith(board, atari);
}

bool canEscapeLadder(const Board& board, Point prey) { return LadderReader(prey).canEscape(board); }

}  // namespace yomi
