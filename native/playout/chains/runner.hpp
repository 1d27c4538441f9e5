// Plays a batch on a chain board, one game after another.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "playout/chains/draws.hpp"
#include "playout/chains/stones.hpp"
#include "playout/ending.hpp"

namespace yomi::chains {

using MoveList = std::array<std::uint16_t, kMostMoves>;

// Inlined twice, so that each colour has code in which it is a constant. That is a tenth faster.
template <class Player>
YOMI_INLINE std::span<const std::uint16_t> playOut(Player& player, const Playout& playout,
                                                   MoveList& moves) {
  Draws draws(playout);
  const auto goesOnAfter = [&](Cell cell) {
    const std::size_t move = draws.move();
    moves[move] = static_cast<std::uint16_t>(cell);
    return draws.endTurn() && (cell != kNowhere || move == 0 || moves[move - 1] != kNowhere);
  };
  for (bool isBlacksTurn = playout.start->toPlay() == Color::Black;; isBlacksTurn = true) {
    if (isBlacksTurn && !goesOnAfter(player.move(Color::Black, draws))) break;
    if (!goesOnAfter(player.move(Color::White, draws))) break;
  }
  return std::span(moves).first(draws.move());
}

// Who played each point first.
YOMI_INLINE Stones firstPlays(std::span<const std::uint16_t> moves, Color first) {
  Stones firsts;
  firsts.fill(kEmpty);
  for (std::size_t i = moves.size(); i-- > 0;)
    firsts[moves[i]] = stoneOf(i % 2 == 0 ? first : opponent(first));
  return firsts;
}

template <class Player>
YOMI_INLINE void play(const PlayoutBatch& batch) {
  const BoardSize size = batch.playouts.front().start->size();
  const Player empty(size);
  Player atStart = empty;
  MoveList list;
  for (std::size_t i = 0; i < batch.playouts.size(); ++i) {
    const Playout& playout = batch.playouts[i];
    if (i == 0 || playout.start != batch.playouts[i - 1].start)
      (atStart = empty).setUp(*playout.start);
    Player player = atStart;
    const std::span moves = playOut(player, playout, list);
    const Stones& stones = player.stones();
    const Areas areas =
        Areas::of(size, stones.of(Color::Black, size), stones.of(Color::White, size));
    recordScore(batch, i, areas);
    if (!batch.moveLog.empty()) std::ranges::transform(moves, batch.moveLog.begin(), moveAt);
    if (batch.details.empty()) continue;
    const Stones firsts = firstPlays(moves, playout.start->toPlay());
    batch.details[i] = {areas, firsts.of(Color::Black, size), firsts.of(Color::White, size),
                        static_cast<int>(moves.size())};
  }
}

}  // namespace yomi::chains
