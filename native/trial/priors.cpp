#include "trial/priors.hpp"

#include <array>
#include <cstdlib>

#include "trial/ladder.hpp"
#include "trial/shapes.hpp"

namespace yomi {
namespace {

constexpr float kFillsEye = -8;
constexpr float kCapture = 1;
constexpr float kRescue = 1.5F;
constexpr float kRunsLadder = -1;
constexpr float kStartsLadder = 1;
constexpr float kSelfAtari = -1.5F;
constexpr float kShape = 0.6F;
constexpr std::array<float, 5> kByDistanceToLastStone{0, 0.8F, 0.8F, 0.5F, 0.2F};
constexpr std::array<float, 5> kOpenAreaByLine{-2, -1, 0.7F, 0.7F, 0.2F};
constexpr float kLoneFirstLine = -0.7F;

}  // namespace

Priors::Priors(const Board& board) : board_(board), empty_(board.emptyPoints()) {
  const Bitboard prey = board.enemy() & board.inAtari();
  const Bitboard besideEndangered = (board.own() & board.inAtari()).adjacent();
  captures_ = prey.adjacent() & empty_;
  escapes_ = besideEndangered & empty_;
  countercaptures_ = besideEndangered.floodWithin(prey).adjacent() & empty_;
  besideEnemy_ = board.enemy().adjacent();
  besideStones_ = besideEnemy_ | board.own().adjacent();
  nearStones_ = besideStones_ | besideStones_.adjacent();
}

float Priors::of(Point point) const {
  // It stays an option, since a game's own move must be able to get a figure.
  if (board_.isOwnEye(point) && !escapes_.has(point)) return kFillsEye;
  const float shape = nearStones_.has(point) && makesShape(board_, point) ? kShape : 0;
  return tactics(point) + shape + closeness(point) + opening(point);
}

float Priors::tactics(Point point) const {
  if (captures_.has(point)) return kCapture + (countercaptures_.has(point) ? kRescue : 0);
  if (isSelfAtari(board_, point)) return kSelfAtari;
  if (escapes_.has(point)) return runsIntoLadder(board_, point) ? kRunsLadder : kRescue;
  return besideEnemy_.has(point) && startsLadder(board_, point) ? kStartsLadder : 0;
}

float Priors::closeness(Point point) const {
  if (!board_.lastStone()) return 0;
  const Point last = *board_.lastStone();
  const std::size_t distance = std::abs(point.x() - last.x()) + std::abs(point.y() - last.y());
  return distance < kByDistanceToLastStone.size() ? kByDistanceToLastStone[distance] : 0;
}

float Priors::opening(Point point) const {
  const std::size_t line = board_.size().lineOf(point);
  if (nearStones_.has(point)) return line == 0 && !besideStones_.has(point) ? kLoneFirstLine : 0;
  return line < kOpenAreaByLine.size() ? kOpenAreaByLine[line] : 0;
}

}  // namespace yomi
