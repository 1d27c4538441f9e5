// A chain board, and the points that each side may draw on it. No move looks at the whole board.
#pragma once

#include "go/board.hpp"
#include "playout/chains/chain_board.hpp"
#include "playout/chains/choices.hpp"

namespace yomi::chains {

template <class ChainType, class Word>
struct Game {
  ChainBoard<ChainType> board;
  Choices<Word> choices;
  Cell ko = kNowhere;

  YOMI_INLINE explicit Game(BoardSize size) : board(size), choices(size) {}

  // On an empty board of the same size.
  YOMI_INLINE void setUp(const Board& start) {
    putAll(Color::Black, start);
    putAll(Color::White, start);
    if (const std::optional<Point> point = start.ko()) {
      ko = cellOf(*point);
      choices.ban(start.toPlay(), ko, Ban::ThisTurn, 1);
    }
  }

  YOMI_INLINE void pass(Color mover) {
    if (ko != kNowhere) [[unlikely]]
      choices.ban(mover, std::exchange(ko, kNowhere), Ban::ThisTurn, -1);
  }

  // Finishes a legal move, whose liberty has been taken and whose point has been claimed.
  YOMI_INLINE void play(Color mover, Cell cell, bool mayCapture) {
    const Color enemy = opponent(mover);
    board.place(mover, cell);
    pass(mover);
    choices.putStone(mover, cell);
    if (!mayCapture) [[likely]]
      return;

    const auto isDying = [&](Cell stone, Cell step) {
      return board.chainAt(stone, step) == ChainType::breathless(enemy);
    };
    int taken = 0;
    Cell lastFreed = kNowhere;
    forEachWhere(
        cell, kSides, [&](Cell side) { return isDying(cell, side); },
        [&](Cell stone) {
          if (!isDying(stone, 0)) return;
          board.capture(stone, [&](Cell freed) {
            choices.liftStone(enemy, lastFreed = freed);
            ++taken;
          });
        });
    const bool isLoneInAtari = both(board.sizeAt(cell) == 1, board.chainAt(cell).contacts() == 1);
    if (both(taken == 1, isLoneInAtari)) [[unlikely]] {
      ko = lastFreed;
      choices.ban(enemy, ko, Ban::ThisTurn, 1);
    }
  }

 private:
  YOMI_INLINE void putAll(Color owner, const Board& start) {
    start.stones(owner).forEach([&](Point point) {
      const Cell cell = cellOf(point);
      board.takeLiberty(owner, cell);
      board.place(owner, cell);
      choices.claimAny(cell);
      choices.putStone(owner, cell);
    });
  }
};

}  // namespace yomi::chains
