// The `tactical` policy: answer an atari, make a local shape, capture, or else play anywhere, and
// stay out of self-atari. It keeps the stones in atari up to date, so it never draws a suicide.
#pragma once

#include "playout/lanes/games.hpp"
#include "playout/lanes/local_shapes.hpp"

namespace yomi::lanes {

template <class L>
class TacticalPolicy {
  using Vec = typename L::Vec;
  using Points = Plane<L>;

 public:
  YOMI_INLINE void start(int lane, const Board& board) {
    inAtari_.setLane(lane, board.inAtari());
    lastStone_.setLane(lane, board.lastStone());
    postponed_.clearLane(lane);
  }

  // One draw in every lane. A self-atari that is turned down leaves its lane to draw again.
  YOMI_INLINE void step(Games<L>& games) {
    const Choices choices = choose(games);
    const Points stone = games.drawOneOf(choices.points);
    const Points touched = stone.adjacent();
    const Points captured = touched.floodWithin(games.enemy & inAtari_);
    const Points empty = (games.empty() - stone) | captured;
    const Chain chain = walk(stone, games.own | stone, empty);

    const Vec selfAtari = chain.inAtari & ~captured.hasAny();
    const Vec size = chain.stones.count();
    const Vec tooLarge = selfAtari & L::isLess(L::all(tactical::kLargestSacrifice), size);
    const Vec isThrowIn = L::isZero(size - 1) & ~choices.areUrgent;
    const Vec accepted = ~tooLarge & (~selfAtari | isThrowIn | choices.areLastResort);

    const Points placed = stone.where(accepted);
    const Points relieved = (placed | captured).adjacent().floodWithin(games.own & inAtari_);
    const Points enemy = games.enemy - captured;
    inAtari_ = (inAtari_ - captured - relieved) | chain.stones.where(chain.inAtari & accepted) |
               chainsInAtari((touched & enemy).where(accepted), enemy, empty);
    lastStone_ = lastStone_.where(~accepted) | placed;
    postponed_ = (postponed_ | stone).where(~accepted);
    games.endTurn(accepted, tooLarge, stone, captured);
  }

 private:
  struct Choices {
    Points points;
    Vec areUrgent;
    Vec areLastResort;
  };

  // `stones` is the whole chain only in the lanes where it is in atari.
  struct Chain {
    Points stones;
    Vec inAtari;
  };

  YOMI_INLINE static Points firstNonEmpty(const Points& preferred, const Points& fallback) {
    return preferred | fallback.where(~preferred.hasAny());
  }

  YOMI_INLINE Choices choose(const Games<L>& games) const {
    const Points prey = games.enemy & inAtari_;
    const Points captures = prey.adjacent();
    const Points breathes = (games.empty() | (games.own - inAtari_)).adjacent() | captures;
    const Points legal = games.candidates() & breathes;
    const Points open = legal - postponed_;

    const Points escapes = lastStone_.adjacent().floodWithin(games.own & inAtari_).adjacent();
    const Points answers = escapes | (escapes | lastStone_).floodWithin(prey).adjacent();
    const Points shapes = LocalShapes<L>::around(lastStone_, games.own, games.enemy, games.board);
    const Points urgent =
        firstNonEmpty((answers & open).where(games.tosses(tactical::kAnswerAtariBits)),
                      firstNonEmpty((shapes & open).where(games.tosses(tactical::kShapeBits)),
                                    (captures & open).where(games.tosses(tactical::kCaptureBits))));
    return {firstNonEmpty(urgent, firstNonEmpty(open, legal)), urgent.hasAny(), ~open.hasAny()};
  }

  // Floods a chain from one stone until it shows two liberties, or has no more stones.
  YOMI_INLINE static Chain walk(const Points& seed, const Points& stones, const Points& empty) {
    Chain chain{seed, {}};
    Vec unfinished{};
    do {
      chain.stones.growWithin(stones);
      const Points border = chain.stones.adjacent() - chain.stones;
      chain.inAtari = ~(border & empty).hasSeveral();
      unfinished = (border & stones).overlaid();
    } while (L::any(unfinished & chain.inAtari));
    chain.inAtari &= seed.hasAny();
    return chain;
  }

  YOMI_INLINE static Points besideTwo(const Points& points) {
    Points result;
    YOMI_UNROLL for (int i = 0; i < L::kWords; ++i) {
      const Vec left = points.words[i] + points.words[i];
      const Vec right = points.words[i] >> 1;
      result.words[i] = (left & right) | (points.above(i) & points.below(i)) |
                        ((left | right) & (points.above(i) | points.below(i)));
    }
    return result;
  }

  YOMI_INLINE static Points chainsInAtari(Points seeds, const Points& stones, const Points& empty) {
    // Chains are walked one at a time, but most are near a stone with two liberties of its own.
    Points safe = stones & besideTwo(empty);
    safe.growWithin(stones);
    seeds = seeds - safe;
    Points found{};
    while (L::any(seeds.overlaid())) {
      const Chain chain = walk(seeds.sample(), stones, empty);
      found = found | chain.stones.where(chain.inAtari);
      seeds = seeds - chain.stones;
    }
    return found;
  }

  Points inAtari_{};
  Points lastStone_{};
  Points postponed_{};  // self-ataris drawn this turn, to be played only if nothing else is left
};

}  // namespace yomi::lanes
