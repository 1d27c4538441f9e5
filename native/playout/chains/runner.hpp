// Plays a batch on a chain board, one game after another.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "playout/chains/draws.hpp"
#include "playout/chains/stones.hpp"
#include "playout/ending.hpp"

namespace yomi::chains {

using MoveList = std::array<std::uint16_t, std::size_t{kMovesPerPoint} * kMaxSide * kMaxSide>;

// Each colour has its own copy of the code, in which the colour is a constant.
template <class Player>
YOMI_INLINE std::span<const std::uint16_t> playOut(Player& player, const Playout& playout,
                                                   MoveList& moves) {
  const std::uint32_t most = kMovesPerPoint * playout.start->size().points();
  Draws draws(playout.stream);
  Cell last = 0;
  const auto goesOnAfter = [&](Cell cell) {
    moves[draws.move()] = static_cast<std::uint16_t>(cell);
    draws.endTurn();
    return std::min(std::exchange(last, cell), cell) != kNowhere && draws.move() < most;
  };
  for (bool isBlacksTurn = playout.start->toPlay() == Color::Black;; isBlacksTurn = true) {
    if (isBlacksTurn && !goesOnAfter(player.template move<Color::Black>(draws))) break;
    if (!goesOnAfter(player.template move<Color::White>(draws))) break;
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
