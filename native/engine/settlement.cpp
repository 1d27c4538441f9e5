#include "engine/settlement.hpp"

#include "go/pass_alive.hpp"
#include "go/standoff.hpp"
#include "trial/count.hpp"

namespace yomi {
namespace {

Areas areasFrom(BoardSize size, const evaluation::Evaluation::PerPoint& ownership, float sure) {
  Areas areas;
  Bitboard::whole(size).forEach([&](Point point) {
    const float share = ownership[size.placeOf(point)];
    if (share >= sure) areas.black.add(point);
    if (share <= -sure) areas.white.add(point);
  });
  return areas;
}

// The sides' areas once the dead stones are lifted, if every point of them is `known`.
std::optional<Areas> closedAreas(const Board& board, const Areas& known) {
  const Bitboard& black = board.stones(Color::Black);
  const Bitboard& white = board.stones(Color::White);
  const Bitboard living = (black & known.black) | (white & known.white);
  if (((black | white) - known.black - known.white).any() || (living & board.inAtari()).any())
    return {};
  const Areas areas = Areas::of(board.size(), black & living, white & living);
  const bool isAgreed = !(areas.black - known.black).any() && !(areas.white - known.white).any();
  const Bitboard neutral = Bitboard::whole(board.size()) - areas.black - areas.white;
  const Bitboard dame = board.emptyPoints() & areas.black.adjacent() & areas.white.adjacent();
  return isAgreed && !(neutral - dame).any() ? std::optional(areas) : std::nullopt;
}

double leadBy(const Position& position, const Areas& areas) {
  const std::optional<Color> taker = position.buttonTaker();
  const double button = taker ? (taker == Color::Black ? 0.5 : -0.5) : 0;
  return countOf(position.board(), areas, position.rules()) + button - position.komi();
}

}  // namespace

double leadAsItStands(const Position& position) {
  return leadBy(position, areasByBenson(position.board(), position.rules().allowsSuicide));
}

std::optional<Settlement> settlementOf(const Position& position,
                                       const evaluation::Evaluation::PerPoint& ownership,
                                       float sure) {
  const Board& board = position.board();
  const Rules rules = position.rules();
  if (rules.hasButton && !position.buttonTaker()) return {};
  Areas known = areasFrom(board.size(), ownership, sure);
  // Hardly a seki is that large, and this spares most of a game the search for them.
  const int unknown = board.size().points() - known.black.count() - known.white.count();
  if (2 * unknown > board.size().points()) return {};
  Bitboard frozen;
  for (const Standoff& standoff : standoffsOn(board)) {
    if (!standoff.standsWithin(board, known)) continue;
    known = standoff.laidOver(known);
    frozen = frozen | standoff.zone;
  }
  std::optional<Areas> areas = closedAreas(board, known);
  if (!areas) return {};

  const Bitboard dame = Bitboard::whole(board.size()) - areas->black - areas->white - frozen;
  // Filled in turn, so that the count doesn't take them for a seki's.
  bool isBlacks = board.toPlay() == Color::Black;
  if (rules.tax != Tax::None) {
    dame.forEach([&](Point point) {
      (isBlacks ? areas->black : areas->white).add(point);
      isBlacks = !isBlacks;
    });
  }
  return Settlement{leadBy(position, *areas), dame.any()};
}

}  // namespace yomi
