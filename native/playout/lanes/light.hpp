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
  YOMI_INLINE void step(Games<L>& games) {
    const Points stone = games.drawOneOf(games.candidates());
    const Points liberties = games.empty() - stone;
    Points besideLiberty;
    Vec breathes{};
    Vec touchesDoubt{};
    Vec touchesOwn{};
    YOMI_UNROLL for (int y = 0; y < L::kSide; ++y) {
      const Vec beside = besideLiberty.rows[y] = liberties.adjacentRow(y);
      breathes |= stone.rows[y] & beside;
      touchesDoubt |= stone.adjacentRow(y) & games.enemy.rows[y] & ~beside;
      touchesOwn |= stone.adjacentRow(y) & games.own.rows[y];
    }

    const Points captured =
        L::any(touchesDoubt) ? capturedBy(stone, games.enemy, besideLiberty) : Points{};
    Vec suicide = stone.hasAny() & L::isZero(breathes) & ~captured.hasAny();
    if (L::any(suicide & touchesOwn))
      suicide &= isSmothered(stone.where(suicide), games.own, besideLiberty);
    games.endTurn(~suicide, suicide, stone, captured);
  }

 private:
  // Floods the enemy's stones from their liberties. A lane has its answer once the flood has
  // reached all that touch the new stone, or has stopped growing.
  YOMI_INLINE static Points capturedBy(const Points& stone, const Points& enemy,
                                       const Points& besideLiberty) {
    const Points touched = stone.adjacent() & enemy;
    Points alive = enemy & besideLiberty;
    Vec inDoubt{};
    Vec grew{};
    do {
      grew = alive.growWithin(enemy);
      inDoubt = (touched - alive).hasAny();
    } while (L::any(grew & inDoubt));
    return (enemy - alive).where(inDoubt);
  }

  // Floods the new stone's chain until it meets a liberty, or has no more stones.
  YOMI_INLINE static Vec isSmothered(const Points& stone, const Points& own,
                                     const Points& besideLiberty) {
    const Points area = own | stone;
    Points chain = stone;
    Vec smothered{};
    Vec grew{};
    do {
      grew = chain.growWithin(area);
      smothered = ~(chain & besideLiberty).hasAny();
    } while (L::any(grew & smothered));
    return smothered;
  }
};

}  // namespace yomi::lanes
