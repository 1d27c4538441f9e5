// First impressions of the moves in a position, from plain Go sense. The `search:N` policy plays by
// these, so they are frozen with it. The live search by playouts borrows them; better knowledge for
// it goes in engine/.
#pragma once

#include "go/board.hpp"

namespace yomi {

class Priors {
 public:
  static constexpr float kPass = -1;

  explicit Priors(const Board& board);

  // For a legal point.
  float of(Point point) const;

 private:
  float tactics(Point point) const;
  float closeness(Point point) const;
  float opening(Point point) const;

  const Board& board_;
  Bitboard empty_;
  Bitboard captures_;
  Bitboard escapes_;
  Bitboard countercaptures_;
  Bitboard besideStones_;
  Bitboard besideEnemy_;
  Bitboard nearStones_;
};

}  // namespace yomi
