// What every policy keeps about the games in its lanes, and the turn-taking that they share.
// The busiest parts go row by row: whole planes of a 19x19 board don't fit in the registers.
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
  Vec lastMove;
  Vec attempts{};  // the draws turned down this turn
  Wide draw{};
  Wide counter{};
  Wide salt{};
  bool tracksFirstPlays;

  YOMI_INLINE Games(const Frame& frame, bool withFirstPlays)
      : lastMove(L::all(kMovesPerPoint * frame.size.points() - 1)),
        tracksFirstPlays(withFirstPlays) {
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      board.rows[y] = L::all(frame.board.rows[y]);
      edge.rows[y] = L::all(frame.edge.rows[y]);
    }
  }

  YOMI_INLINE void start(int lane, const Playout& playout) {
    own.setLane(lane, playout.start->own());
    enemy.setLane(lane, playout.start->enemy());
    barred.setLane(lane, playout.start->ko());
    played.clearLane(lane);
    firstByBlack.clearLane(lane);
    L::set(blackToPlay, lane, playout.start->toPlay() == Color::Black ? ~0U : 0);
    L::set(passes, lane, 0);
    L::set(moves, lane, 0);
    L::set(attempts, lane, 0);
    L::set(draw, lane, playout.stream.firstDraw);
    L::set(counter, lane, playout.stream.counter);
    L::set(salt, lane, playout.stream.salt);
  }

  YOMI_INLINE Vec areOver() const {
    return L::isLess(L::all(1), passes) | L::isLess(lastMove, moves);
  }

  YOMI_INLINE Points empty() const { return board - own - enemy; }

  YOMI_INLINE Vec notOwn(int y) const { return board.rowOrNothing(y) & ~own.rowOrNothing(y); }

  // The empty points that are neither barred nor the mover's own eye.
  YOMI_INLINE Points candidates() const {
    Points result;
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      const Vec either = enemy.rowOrNothing(y - 1) | enemy.rowOrNothing(y + 1);
      const Vec both = enemy.rowOrNothing(y - 1) & enemy.rowOrNothing(y + 1);
      const Vec left = either << 1;
      const Vec right = either >> 1;
      // A neighbour that isn't the mover's, or two enemy diagonals on the same side.
      const Vec breach = notOwn(y) | both;
      const Vec noEye = (breach << 1) | (breach >> 1) | notOwn(y - 1) | notOwn(y + 1) |
                        (left & right) | ((left | right) & edge.rows[y]);
      result.rows[y] = noEye & notOwn(y) & ~(enemy.rows[y] | barred.rows[y]);
    }
    return result;
  }

  // The lanes in which the coming draw has any of `bits` set.
  YOMI_INLINE Vec tosses(unsigned bits) const {
    return L::isNonZero(L::narrow(draw) & static_cast<typename L::Word>(bits));
  }

  // The draw's pick among `choices`. With none to choose from, the result is empty: a pass.
  YOMI_INLINE Points drawOneOf(const Points& choices) const {
    Wide place;
    L::widen(choices.count(), place);
    pickBelow(place, draw);
    return choices.at(L::narrow(place));
  }

  // Ends the turn in the lanes of `accepted`, where `stone` (or a pass) takes `captured`. The other
  // lanes will draw again, those of `isBarred` without this point.
  YOMI_INLINE void endTurn(Vec accepted, Vec isBarred, const Points& stone,
                           const Points& captured) {
    Vec openSides{};
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      openSides |= stone.adjacentRow(y) & board.rows[y] & ~enemy.rows[y];
    }
    const Vec makesKo = L::isZero(openSides) & ~captured.hasSeveral();

    Vec placedColumn{};
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      const Vec placed = stone.rows[y] & accepted;
      const Vec mover = own.rows[y] | placed;
      const Vec other = enemy.rows[y] & ~captured.rows[y];
      const Vec swap = (mover ^ other) & accepted;
      own.rows[y] = mover ^ swap;
      enemy.rows[y] = other ^ swap;
      barred.rows[y] = ((barred.rows[y] | (stone.rows[y] & isBarred)) & ~accepted) |
                       (captured.rows[y] & makesKo);
      placedColumn |= placed;
    }
    if (tracksFirstPlays) {
      firstByBlack = firstByBlack | (stone - played).where(accepted & blackToPlay);
      played = played | stone.where(accepted);
    }
    blackToPlay ^= accepted;
    moves -= accepted;
    passes = (passes - accepted) & L::isZero(placedColumn);
    attempts = (attempts + 1) & ~accepted;

    Wide move;
    L::widen(moves, move);
    L::widen(attempts, draw);
    draw += counter + move * TrialStream::kDrawsPerMove;
    drawFrom(draw, salt);
  }
};

}  // namespace yomi::lanes
