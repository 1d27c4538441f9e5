// What a result is worth: a mix of winning and of the score, in which a win is worth 1 more than a
// loss.
//
// Here and in selection, only +, -, *, / and the square root are used. IEEE 754 fixes their
// results, and the build forbids fused multiply-add, so every machine computes the same bits.
#pragma once

#include "search/game.hpp"

namespace yomi::search {

// The score's share of a move's worth. The further the root is from even, the less winning tells
// moves apart, so the more the score counts.
struct ScoreShare {
  float even;
  float decided;
};

// `Sums` is a Tally, or a strategy's own form of one.
struct Utility {
  float perNetWin;
  float perPoint;

  template <class Sums>
  static Utility at(const Sums& root, ScoreShare shares, float scoreSpread) {
    const float lean = root.netWins() / static_cast<float>(root.visits + 1);
    const float share = shares.even + (shares.decided - shares.even) * lean * lean;
    return {(1 - share) / 2, share / (2 * scoreSpread)};
  }

  Utility seenBy(Player player) const {
    return player == Player::First ? *this : Utility{-perNetWin, -perPoint};
  }

  template <class Sums>
  float sum(const Sums& sums) const {
    return perNetWin * sums.netWins() + perPoint * sums.points();
  }
};

}  // namespace yomi::search
