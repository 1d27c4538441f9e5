#include "go/pass_alive.hpp"

#include <algorithm>
#include <vector>

namespace yomi {
namespace {

// The chains that can't be captured even if their owner always passes. A region is vital to a
// chain that touches all of its empty points.
Bitboard immortalStones(const Board& board, Color color, bool allowsSuicide) {
  const Bitboard& own = board.stones(color);
  const Bitboard rest = Bitboard::whole(board.size()) - own;
  // An opponent who may kill their own stones can turn any of them into an empty point.
  const Bitboard mustTouch = allowsSuicide ? rest : board.emptyPoints();
  std::vector<Bitboard> eyes;
  const Bitboard interior = mustTouch - own.adjacent();
  (rest - interior.floodWithin(rest)).forEachPart([&](const Bitboard& region, Point /*first*/) {
    eyes.push_back(region);
  });
  if (eyes.size() < 2) return {};
  Bitboard safe = own;
  for (Bitboard before; safe != before;) {
    before = safe;
    before.forEachPart([&](const Bitboard& chain, Point /*first*/) {
      const Bitboard touched = chain.adjacent();
      const auto isVital = [&](const Bitboard& eye) {
        return !((eye & mustTouch) - touched).any();
      };
      if (std::ranges::count_if(eyes, isVital) >= 2) return;
      safe = safe - chain;
      std::erase_if(eyes, [&](const Bitboard& eye) { return (eye & touched).any(); });
    });
  }
  return safe;
}

struct Claim {
  Bitboard firm;   // whatever the opponent plays
  Bitboard loose;  // empty regions inside stones that may yet die
  Bitboard roomy;  // the part of `firm` that is empty, but large enough to invade
};

Claim claimOf(const Board& board, Color color, const Bitboard& safe) {
  const Bitboard& own = board.stones(color);
  if (!own.any()) return {};
  const Bitboard rest = Bitboard::whole(board.size()) - own;
  const Bitboard besideOwn = own.adjacent();
  const Bitboard besideMortal = (own - safe).adjacent();
  Claim claim{safe, {}, {}};
  rest.forEachPart([&](const Bitboard& region, Point /*first*/) {
    const bool isEmpty = !(region & board.stones(opponent(color))).any();
    const bool hasRoomToLive = (region - besideOwn).count() >= 2;
    if (!(region & besideMortal).any() && (isEmpty || !hasRoomToLive)) {
      claim.firm = claim.firm | region;
      if (hasRoomToLive) claim.roomy = claim.roomy | region;
    } else if (isEmpty) {
      claim.loose = claim.loose | region;
    }
  });
  return claim;
}

}  // namespace

Areas areasByBenson(const Board& board, bool allowsSuicide) {
  const auto claim = [&](Color color) {
    return claimOf(board, color, immortalStones(board, color, allowsSuicide));
  };
  const Claim black = claim(Color::Black);
  const Claim white = claim(Color::White);
  return {(black.firm | black.loose | board.stones(Color::Black)) - white.firm,
          white.firm | ((white.loose | board.stones(Color::White)) - black.firm)};
}

Areas certainAreas(const Board& board, bool allowsSuicide) {
  const auto certain = [&](Color color) {
    const Bitboard safe = immortalStones(board, color, allowsSuicide);
    if (!safe.any()) return safe;
    const Claim claim = claimOf(board, color, safe);
    return claim.firm - claim.roomy;
  };
  return {certain(Color::Black), certain(Color::White)};
}

Areas independentAreas(const Board& board, const Areas& areas) {
  const Bitboard besideNeutral = (board.emptyPoints() - areas.black - areas.white).adjacent();
  const auto independent = [&](const Bitboard& area, Color color) {
    return area - (besideNeutral | (board.inAtari() & board.stones(color))).floodWithin(area);
  };
  return {independent(areas.black, Color::Black), independent(areas.white, Color::White)};
}

}  // namespace yomi
