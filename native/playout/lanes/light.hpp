// The `light` policy: uniform among the legal moves that don't fill an own eye.
#pragma once

#include "playout/lanes/games.hpp"

namespace yomi::lanes {

template <class L>
struct LightPolicy {
  using Vec = typename L::Vec;
  using Points = Plane<L>;

  YOMI_INLINE void start(int /*lane*/, const Board& /*board*/) {}

  // One draw in every lane. A suicide is barred, and its lane draws again in the next step.
  //
  // Both colours are flooded at once from their liberties. A lane has its answer when the flood has
  // reached all that is beside the new stone, or has stopped growing.
  YOMI_INLINE void step(Games<L>& games) {
    const Points stone = games.drawOneOf(games.candidates());
    const Points liberties = games.empty() - stone;
    const Points beside = stone.adjacent() & games.board;
    const Links links(games.own | stone, games);
    Points alive = liberties | liberties.adjacent();
    Vec grew{};
    Vec isSettled{};
    links.spread(alive);  // one round is seldom enough for all lanes, so it isn't tested
    do {
      grew = links.spread(alive);
      isSettled = L::isZero((beside - alive).overlaid());
    } while (L::any(grew & ~isSettled));

    const Points captured = (games.enemy - alive).where(~isSettled);
    const Vec breath = ((beside - games.enemy) & alive).overlaid() | captured.overlaid();
    const Vec suicide = stone.hasAny() & L::isZero(breath);
    games.endTurn(~suicide, suicide, stone, captured);
  }

 private:
  // The pairs of neighbours that are both the mover's, or both not. Those of an enemy stone and an
  // empty point do no harm, as that stone is alive anyway.
  class Links {
   public:
    YOMI_INLINE Links(const Points& own, const Games<L>& games) {
      YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
        const Vec word = own.words[i];
        right_.words[i] = games.inner.words[i] & ~(word ^ (word >> 1));
        down_.words[i] = games.board.words[i] & ~(word ^ own.below(i));
      }
    }

    // Along the rows and down, then up. The result is not zero in the lanes where the set grew.
    YOMI_INLINE Vec spread(Points& set) const {
      const Points before = set;
      YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
        // An addition's carry runs right to the end of a run of links. The left takes shifts.
        Vec& word = set.words[i];
        const Vec right = right_.words[i];
        word |= ((right + (right & word)) ^ right) | (right & (word >> 1));
        word |= right & (word >> 1);
        word |= (set & down_).above(i);  // last, so that only this waits for the row above
      }
      YOMI_UNROLL for (int i = L::kWords - 1; i >= 0; --i) {
        set.words[i] |= down_.words[i] & set.below(i);
      }
      return (set ^ before).overlaid();
    }

   private:
    Points right_;
    Points down_;
  };
};

}  // namespace yomi::lanes
