// What every policy keeps about the games in its lanes, and the turn-taking that they share.
#pragma once

#include "playout/lanes/plane.hpp"

namespace yomi::lanes {

template <class L>
struct Games {
  using Vec = typename L::Vec;
  using Wide = typename L::Wide;
  using Points = Plane<L>;

  Points board{};
  Points edge{};
  Points own{};  // the stones of whoever is to move in that lane
  Points enemy{};
  Points barred{};  // the ko point, and what the policy has ruled out this turn
  Points played{};
  Points firstByBlack{};
  Vec blackToPlay{};
  Vec passes{};
  Vec moves{};
  Vec attempts{};  // the draws turned down this turn
  Wide draw{};
  Wide counter{};
  Wide salt{};

  YOMI_INLINE explicit Games(BoardSize size) {
    for (int y = 0; y < size.height; ++y) {
      board.rows[y] = L::all((1 << size.width) - 1);
      const bool isOuterRow = y == 0 || y == size.height - 1;
      edge.rows[y] = isOuterRow ? board.rows[y] : L::all(1 | (1 << (size.width - 1)));
    }
  }

  YOMI_INLINE void start(int lane, const Playout& playout) {
    own.setLane(lane, playout.start->own());
    enemy.setLane(lane, playout.start->enemy());
    barred.setLane(lane, playout.start->ko());
    played.setLane(lane, std::nullopt);
    firstByBlack.setLane(lane, std::nullopt);
    blackToPlay[lane] = playout.start->toPlay() == Color::Black ? -1 : 0;
    passes[lane] = 0;
    moves[lane] = 0;
    attempts[lane] = 0;
    draw[lane] = playout.stream.firstDraw;
    counter[lane] = playout.stream.counter;
    salt[lane] = playout.stream.salt;
  }

  YOMI_INLINE Points empty() const { return board - own - enemy; }

  // The empty points that are neither barred nor the mover's own eye.
  YOMI_INLINE Points candidates() const {
    Points oneDiagonal;
    Points twoDiagonals;
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      const Vec above = enemy.rowOrNothing(y - 1);
      const Vec below = enemy.rowOrNothing(y + 1);
      const Vec either = above | below;
      const Vec both = above & below;
      oneDiagonal.rows[y] = (either << 1) | (either >> 1);
      twoDiagonals.rows[y] = (both << 1) | (both >> 1) | ((either << 1) & (either >> 1));
    }
    const Points noEye = (board - own).adjacent() | twoDiagonals | (oneDiagonal & edge);
    return (empty() & noEye) - barred;
  }

  // The lanes in which the coming draw has any of `bits` set.
  YOMI_INLINE Vec tosses(unsigned bits) const {
    return L::isNonZero(__builtin_convertvector(draw, Vec) & static_cast<typename L::Word>(bits));
  }

  // The draw's pick among `choices`. With none to choose from, the result is empty: a pass.
  YOMI_INLINE Points drawOneOf(const Points& choices) const {
    Wide place = __builtin_convertvector(choices.count(), Wide);
    pickBelow(place, draw);
    return choices.at(__builtin_convertvector(place, Vec));
  }

  // Ends the turn in the lanes of `accepted`, where `stone` (or a pass) takes `captured`. The other
  // lanes stay as they are, and will draw again.
  YOMI_INLINE void endTurn(Vec accepted, const Points& stone, const Points& captured) {
    const Vec isEnclosed = ~((stone.adjacent() & board) - enemy).hasAny();
    const Points ko = captured.where(isEnclosed & ~captured.hasSeveral());
    barred = barred.where(~accepted) | ko;

    const Points placed = stone.where(accepted);
    firstByBlack = firstByBlack | (placed - played).where(blackToPlay);
    played = played | placed;

    const Points mover = own | placed;
    const Points other = enemy - captured;
    const Points swap = (mover ^ other).where(accepted);
    own = mover ^ swap;
    enemy = other ^ swap;
    blackToPlay ^= accepted;
    moves -= accepted;
    passes = (passes - accepted) & ~placed.hasAny();
    attempts = (attempts + 1) & ~accepted;

    draw = counter + __builtin_convertvector(moves, Wide) * TrialStream::kDrawsPerMove +
           __builtin_convertvector(attempts, Wide);
    drawFrom(draw, salt);
  }
};

}  // namespace yomi::lanes
