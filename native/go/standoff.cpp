#include "go/standoff.hpp"

#include <optional>

namespace yomi {
namespace {

constexpr int kLargestDeadShape = 6;
// In a larger eye the enemy can play without being in atari.
constexpr int kLargestClosedEye = 2;

// One point touches all the others, but for at most one that completes a square with it.
bool isDeadShape(const Bitboard& shape) {
  if (shape.count() > kLargestDeadShape) return false;
  bool isDead = false;
  shape.forEach([&](Point vital) {
    const Bitboard arms = Bitboard::of(vital).adjacent() & shape;
    const Bitboard rest = shape - arms - Bitboard::of(vital);
    isDead = isDead || !rest.any() || (rest.count() == 1 && (rest.adjacent() & arms).count() == 2);
  });
  return isDead;
}

bool isBentFourInCorner(const Bitboard& shape, BoardSize size) {
  if (shape.count() != 4) return false;
  bool hugsEdge = true;
  bool turnsCorner = false;
  shape.forEach([&](Point point) {
    const Bitboard beside = Bitboard::of(point).adjacent();
    hugsEdge = hugsEdge && size.lineOf(point) == 0;
    turnsCorner = turnsCorner ||
                  ((beside & Bitboard::whole(size)).count() == 2 && (beside & shape).count() == 2);
  });
  return hugsEdge && turnsCorner;
}

enum class Sacrifice : std::uint8_t { None, Futile, Kills, BentFour };

Sacrifice sacrificeAt(const Board& board, Point point) {
  const Bitboard stone = Bitboard::of(point);
  if (board.liberties(point, 2).count != 1 || !(stone.adjacent() & board.own()).any() ||
      (stone.adjacent() & board.enemy() & board.inAtari()).any()) {
    return Sacrifice::None;
  }
  const Bitboard chain = stone.floodWithin(board.own() | stone);
  const Bitboard captors = chain.adjacent().floodWithin(board.enemy());
  const Bitboard spareLiberties =
      (captors.adjacent() & board.emptyPoints()) - chain.adjacent() - stone;
  if (spareLiberties.any()) return Sacrifice::Futile;
  if (isDeadShape(chain)) return Sacrifice::Kills;
  return isBentFourInCorner(chain, board.size()) ? Sacrifice::BentFour : Sacrifice::Futile;
}

// The empty regions in which the enemy can only throw stones away.
Bitboard closedEyesBeside(const Board& board, const Bitboard& stones) {
  const Bitboard empty = board.emptyPoints();
  Bitboard eyes;
  stones.adjacent().floodWithin(empty).forEachPart([&](const Bitboard& region, Point /*first*/) {
    const bool isShared =
        (region.adjacent() & board.own()).any() && (region.adjacent() & board.enemy()).any();
    if (!isShared && region.count() <= kLargestClosedEye) eyes = eyes | region;
  });
  return eyes;
}

// A group with a second eye, even a false one, can fill it and then come closer.
bool hasEyeToSpare(const Bitboard& area, const Bitboard& eyes) {
  bool hasSpare = false;
  area.forEachPart([&](const Bitboard& group, Point /*first*/) {
    hasSpare = hasSpare || partsIn(group & eyes) > 1;
  });
  return hasSpare;
}

// All that hangs together with one of the `shared` liberties, if none of it has another way to go.
std::optional<Standoff> sekiAt(const Board& board, Point start, const Bitboard& shared) {
  const Bitboard& black = board.stones(Color::Black);
  const Bitboard& white = board.stones(Color::White);
  Bitboard liberties = Bitboard::of(start);
  Bitboard stones;
  for (Bitboard before; before != liberties;) {
    before = liberties;
    stones = liberties.adjacent().floodWithin(black) | liberties.adjacent().floodWithin(white);
    liberties = (stones.adjacent() & shared) | closedEyesBeside(board, stones);
  }
  const Bitboard zone = stones | liberties;
  const Bitboard outside = zone.adjacent() - zone;
  if ((outside & board.emptyPoints()).any() || (stones & board.inAtari()).any()) return {};
  const Bitboard eyes = liberties - shared;
  const Bitboard blackEyes = black.adjacent().floodWithin(eyes);
  const Areas areas{(stones & black) | blackEyes, (stones & white) | (eyes - blackEyes)};
  if (hasEyeToSpare(areas.black, eyes) || hasEyeToSpare(areas.white, eyes)) return {};
  return Standoff{zone, {stones & black, stones & white}, areas, outside & (black | white)};
}

// The side to play can start its ko whenever it likes, so the chains round it are dead.
Standoff bentFourAt(const Board& board, Point point) {
  const Bitboard stone = Bitboard::of(point);
  const Bitboard shape = stone.floodWithin(board.own() | stone);
  const Bitboard zone = shape | (shape.adjacent() & board.emptyPoints()) |
                        shape.adjacent().floodWithin(board.enemy());
  return {zone,
          {zone & board.stones(Color::Black), zone & board.stones(Color::White)},
          board.toPlay() == Color::Black ? Areas{zone, {}} : Areas{{}, zone},
          (zone.adjacent() - zone) & board.own()};
}

}  // namespace

bool isFutileSelfAtari(const Board& board, Point point) {
  return sacrificeAt(board, point) == Sacrifice::Futile;
}

std::vector<Standoff> standoffsOn(const Board& board) {
  Board passed = board;
  passed.play(Move::pass());
  std::vector<Standoff> standoffs;
  Bitboard shared;
  Bitboard judged;
  (board.emptyPoints() & board.own().adjacent() & board.enemy().adjacent())
      .forEach([&](Point point) {
        const Sacrifice own = sacrificeAt(board, point);
        if (own == Sacrifice::None || judged.has(point)) return;
        const Sacrifice enemy = sacrificeAt(passed, point);
        if (own == Sacrifice::Futile && enemy == Sacrifice::Futile) shared.add(point);
        if (own != Sacrifice::BentFour && enemy != Sacrifice::BentFour) return;
        standoffs.push_back(bentFourAt(own == Sacrifice::BentFour ? board : passed, point));
        judged = judged | standoffs.back().zone;
      });
  shared.forEach([&](Point point) {
    const auto seki = judged.has(point) ? std::nullopt : sekiAt(board, point, shared);
    if (!seki) return;
    standoffs.push_back(*seki);
    judged = judged | seki->zone;
  });
  return standoffs;
}

}  // namespace yomi
