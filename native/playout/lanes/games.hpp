// What every policy keeps about the games in its lanes, and the turn-taking that they share.
// The busiest parts go word by word: whole planes of a large board don't fit in the registers.
#pragma once

#include "playout/lanes/ranking.hpp"

namespace yomi::lanes {

template <class L>
struct Games {
  using Vec = typename L::Vec;
  using Wide = typename L::Wide;
  using Points = Plane<L>;

  Points board;
  Points edge;
  Points inner;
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
      : board(Points::inAllLanes(frame.board)),
        edge(Points::inAllLanes(frame.edge)),
        inner(Points::inAllLanes(frame.inner)),
        lastMove(L::all(kMovesPerPoint * frame.size.points() - 1)),
        tracksFirstPlays(withFirstPlays) {}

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

  // The empty points that are neither barred nor the mover's own eye.
  YOMI_INLINE Points candidates() const {
    const Points notOwn = board - own;
    Points result;
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      const Vec either = enemy.above(i) | enemy.below(i);
      const Vec left = either + either;
      const Vec right = either >> 1;
      // A neighbour that isn't the mover's, or two enemy diagonals on the same side.
      const Vec breach = notOwn.words[i] | (enemy.above(i) & enemy.below(i));
      const Vec noEye = (breach + breach) | (breach >> 1) | notOwn.above(i) | notOwn.below(i) |
                        (left & right) | ((left | right) & edge.words[i]);
      result.words[i] = noEye & notOwn.words[i] & ~(enemy.words[i] | barred.words[i]);
    }
    return result;
  }

  // As go/area.hpp counts them, in the lanes of `mask`.
  struct Ending {
    Points black;
    Points white;
  };
  YOMI_INLINE Ending ending(Vec mask) const {
    const Points vacant = empty().where(mask);
    const Points reachesOwn = own.adjacent().floodWithin(vacant);
    const Points reachesEnemy = enemy.adjacent().floodWithin(vacant);
    const Points ownArea = own | (reachesOwn - reachesEnemy);
    const Points enemyArea = enemy | (reachesEnemy - reachesOwn);
    const Points swap = (ownArea ^ enemyArea).where(~blackToPlay);
    return {ownArea ^ swap, enemyArea ^ swap};
  }

  // The lanes in which the coming draw has any of `bits` set.
  YOMI_INLINE Vec tosses(unsigned bits) const {
    return L::isNonZero(L::narrow(draw) & static_cast<typename L::Word>(bits));
  }

  // The draw's pick among `choices`. With none to choose from, the result is empty: a pass.
  YOMI_INLINE Points drawOneOf(const Points& choices) const {
    const Ranking<L> ranking(choices);
    Wide place;
    L::widen(ranking.count(), place);
    pickBelow(place, draw);
    return ranking.at(L::narrow(place));
  }

  // Ends the turn in the lanes of `accepted`, where `stone` (or a pass) takes `captured`. The other
  // lanes will draw again, those of `isBarred` without this point.
  YOMI_INLINE void endTurn(Vec accepted, Vec isBarred, const Points& stone,
                           const Points& captured) {
    Vec openSides{};
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      openSides |= stone.adjacentWord(i) & board.words[i] & ~enemy.words[i];
    }
    const Vec makesKo = L::isZero(openSides) & ~captured.hasSeveral();

    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      const Vec placed = stone.words[i] & accepted;
      const Vec mover = own.words[i] | placed;
      const Vec other = enemy.words[i] & ~captured.words[i];
      const Vec swap = (mover ^ other) & accepted;
      own.words[i] = mover ^ swap;
      enemy.words[i] = other ^ swap;
      barred.words[i] = ((barred.words[i] | (stone.words[i] & isBarred)) & ~accepted) |
                        (captured.words[i] & makesKo);
    }
    if (tracksFirstPlays) {
      firstByBlack = firstByBlack | (stone - played).where(accepted & blackToPlay);
      played = played | stone.where(accepted);
    }
    blackToPlay ^= accepted;
    moves -= accepted;
    passes = (passes - accepted) & L::isZero(stone.overlaid() & accepted);
    attempts = (attempts + 1) & ~accepted;

    Wide move;
    L::widen(moves, move);
    L::widen(attempts, draw);
    draw += counter + move * TrialStream::kDrawsPerMove;
    drawFrom(draw, salt);
  }
};

}  // namespace yomi::lanes
