#include "engine/settlement.hpp"

#include "go/pass_alive.hpp"
#include "go/standoff.hpp"
#include "trial/count.hpp"

namespace yomi {
namespace {

using Shares = evaluation::Evaluation::PerPoint;

// Of a point's ownership, which runs from -1 to 1.
constexpr float kSure = 0.6F;

// The sides' areas once the dead stones are lifted, if the network is sure of every point in them.
std::optional<Areas> sureAreas(const Board& board, const Shares& ownership) {
  const BoardSize size = board.size();
  Areas sure;
  Bitboard::whole(size).forEach([&](Point point) {
    const float share = ownership[size.placeOf(point)];
    if (share >= kSure) sure.black.add(point);
    if (share <= -kSure) sure.white.add(point);
  });
  const Bitboard& black = board.stones(Color::Black);
  const Bitboard& white = board.stones(Color::White);
  const Bitboard living = (black & sure.black) | (white & sure.white);
  if (((black | white) - sure.black - sure.white).any() || (living & board.inAtari()).any())
    return {};
  const Areas areas = Areas::of(size, black & living, white & living);
  const bool isAgreed = !(areas.black - sure.black).any() && !(areas.white - sure.white).any();
  const Bitboard neutral = Bitboard::whole(size) - areas.black - areas.white;
  const Bitboard dame = board.emptyPoints() & areas.black.adjacent() & areas.white.adjacent();
  return isAgreed && !(neutral - dame).any() ? std::optional(areas) : std::nullopt;
}

double leadBy(const Position& position, const Areas& areas) {
  const std::optional<Color> taker = position.buttonTaker();
  const double button = taker ? (taker == Color::Black ? 0.5 : -0.5) : 0;
  return countOf(position.board(), areas, position.rules()) + button - position.komi();
}

}  // namespace

std::optional<double> settledLead(const Position& position, const Shares& ownership, bool isOver) {
  const Board& board = position.board();
  const Rules rules = position.rules();
  if (isOver && !rules.isFriendly)
    return leadBy(position, areasByBenson(board, rules.allowsSuicide));
  if (rules.hasButton && !position.buttonTaker()) return {};
  std::optional<Areas> areas = sureAreas(board, ownership);
  if (!areas) return {};

  Bitboard dame = Bitboard::whole(board.size()) - areas->black - areas->white;
  if (dame.any()) {
    for (const Standoff& standoff : standoffsOn(board)) dame = dame - standoff.zone;
  }
  if (dame.any() && !isOver) return {};
  // Filled in turn, so that the count doesn't take them for a seki's.
  bool isBlacks = board.toPlay() == Color::Black;
  if (rules.tax != Tax::None) {
    dame.forEach([&](Point point) {
      (isBlacks ? areas->black : areas->white).add(point);
      isBlacks = !isBlacks;
    });
  }
  return leadBy(position, *areas);
}

}  // namespace yomi
