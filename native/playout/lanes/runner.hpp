// Keeps every lane busy: when a game ends, its lane is scored and takes the batch's next playout.
#pragma once

#include "playout/lanes/light.hpp"
#include "playout/lanes/tactical.hpp"
#include "playout/lanes/vector_lanes.hpp"

namespace yomi::lanes {

template <class L>
YOMI_INLINE void record(const Games<L>& games, int lane, const PlayoutBatch& batch,
                        std::size_t index) {
  const bool blackToPlay = games.blackToPlay[lane] != 0;
  const Board& start = *batch.playouts[index].start;
  const Areas areas = Areas::of(start.size(), (blackToPlay ? games.own : games.enemy).lane(lane),
                                (blackToPlay ? games.enemy : games.own).lane(lane));
  batch.scores[index] = static_cast<std::int16_t>(
      batch.rules.countsPlainArea() ? areas.score() : countApart(start, areas, batch.rules));
  if (batch.details.empty()) return;
  const Bitboard firstByBlack = games.firstByBlack.lane(lane);
  batch.details[index] = {areas, firstByBlack, games.played.lane(lane) - firstByBlack,
                          static_cast<int>(games.moves[lane])};
}

// Called after every step of the first lane. Returns the stones of the side now to play.
template <class L>
YOMI_INLINE Bitboard logMove(const Games<L>& games, const Bitboard& moverBefore,
                             std::span<Move> log) {
  if (games.attempts[0] == 0) {
    Move& move = log[games.moves[0] - 1] = Move::pass();
    (games.enemy.lane(0) - moverBefore).forEach([&](Point point) { move = Move(point); });
  }
  return games.own.lane(0);
}

// Flattened, so that the scalar helpers are compiled for this instruction set as well.
template <class L, template <class> class PolicyType>
YOMI_FLATTEN [[gnu::noinline]] void playInLanes(const PlayoutBatch& batch) {
  using Vec = typename L::Vec;
  const BoardSize size = batch.playouts.front().start->size();
  Games<L> games(Frame::of(size), !batch.details.empty());
  PolicyType<L> policy;
  std::array<std::size_t, L::kCount> playoutInLane{};
  std::size_t started = 0;
  Vec busy{};
  Bitboard loggedStones = batch.playouts.front().start->own();

  for (Vec vacant = ~Vec{};;) {
    for (int lane = 0; lane < L::kCount; ++lane) {
      if (vacant[lane] == 0) continue;
      if (busy[lane] != 0) record(games, lane, batch, playoutInLane[lane]);
      busy[lane] = started < batch.playouts.size() ? -1 : 0;
      if (busy[lane] == 0) continue;
      games.start(lane, batch.playouts[started]);
      policy.start(lane, *batch.playouts[started].start);
      playoutInLane[lane] = started++;
    }
    if (!L::any(busy)) return;
    do {
      policy.step(games);
      vacant = busy & games.areOver();
    } while (!L::any(vacant) && batch.moveLog.empty());
    if (!batch.moveLog.empty()) loggedStones = logMove(games, loggedStones, batch.moveLog);
  }
}

template <class L>
void playWithPolicy(const PlayoutBatch& batch) {
  if (batch.policy == Policy::Light) return playInLanes<L, LightPolicy>(batch);
  return playInLanes<L, TacticalPolicy>(batch);
}

// Smaller boards get fewer rows, and narrower words for twice the lanes.
template <class Isa>
void play(const PlayoutBatch& batch) {
  if (batch.playouts.empty()) return;
  const BoardSize size = batch.playouts.front().start->size();
  const int side = std::max(size.width, size.height);
  if (side <= 9) return playWithPolicy<VectorLanes<Isa, std::uint16_t, 9>>(batch);
  if (side <= 13) return playWithPolicy<VectorLanes<Isa, std::uint16_t, 13>>(batch);
  return playWithPolicy<VectorLanes<Isa, std::uint32_t, kMaxSide>>(batch);
}

}  // namespace yomi::lanes
