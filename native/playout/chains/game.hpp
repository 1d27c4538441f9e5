// A chain board, and the points that each side may draw on it. No move looks at the whole board.
#pragma once

#include "go/board.hpp"
#include "playout/chains/chain_board.hpp"
#include "playout/chains/choices.hpp"

namespace yomi::chains {

template <class ChainType>
struct Game {
  ChainBoard<ChainType> board;
  Choices choices;
  Cell ko = kNowhere;

  YOMI_INLINE explicit Game(BoardSize size) : board(size), choices(size) {}

  // On an empty board of the same size.
  YOMI_INLINE void setUp(const Board& start) {
    putAll<Color::Black>(start);
    putAll<Color::White>(start);
    if (const std::optional<Point> point = start.ko()) {
      ko = cellOf(*point);
      choices.ban(start.toPlay(), ko, Ban::ThisTurn, 1);
    }
  }

  template <Color Mover>
  YOMI_INLINE void pass() {
    if (ko != kNowhere) [[unlikely]]
      choices.ban(Mover, std::exchange(ko, kNowhere), Ban::ThisTurn, -1);
  }

  // Finishes a legal move, whose liberty has been taken and whose point has been claimed.
  template <Color Mover>
  YOMI_INLINE void play(Cell cell, bool mayCapture) {
    constexpr Color kEnemy = opponent(Mover);
    board.template place<Mover>(cell);
    pass<Mover>();
    choices.putStone<Mover>(cell);
    if (!mayCapture) [[likely]]
      return;

    const auto isDying = [&](Cell stone, Cell step) {
      return board.chainAt(stone, step) == ChainType::breathless(kEnemy);
    };
    int taken = 0;
    Cell lastFreed = kNowhere;
    forEachWhere(
        cell, kSides, [&](Cell side) { return isDying(cell, side); },
        [&](Cell stone) {
          if (!isDying(stone, 0)) return;
          board.capture(stone, [&](Cell freed) {
            choices.liftStone<kEnemy>(lastFreed = freed);
            ++taken;
          });
        });
    const bool isLoneInAtari = both(board.sizeAt(cell) == 1, board.chainAt(cell).contacts() == 1);
    if (both(taken == 1, isLoneInAtari)) [[unlikely]] {
      ko = lastFreed;
      choices.ban(kEnemy, ko, Ban::ThisTurn, 1);
    }
  }

 private:
  template <Color Owner>
  YOMI_INLINE void putAll(const Board& start) {
    start.stones(Owner).forEach([&](Point point) {
      const Cell cell = cellOf(point);
      board.template takeLiberty<Owner>(cell);
      board.template place<Owner>(cell);
      choices.claimAny(cell);
      choices.putStone<Owner>(cell);
    });
  }
};

}  // namespace yomi::chains
