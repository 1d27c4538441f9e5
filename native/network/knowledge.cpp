#include "network/knowledge.hpp"

#include "go/pass_alive.hpp"
#include "go/standoff.hpp"

namespace yomi::network {
namespace {

bool wallsLive(const Standoff& standoff, const Board& board, const Opinion& opinion) {
  bool live = true;
  standoff.walls.forEach([&](Point stone) {
    const bool isBlacks = opinion.ownership[board.size().placeOf(stone)] > 0;
    live = live && isBlacks == board.stones(Color::Black).has(stone);
  });
  return live;
}

// Puts what is known of a zone in the place of what the network believes.
void overrule(Opinion& opinion, BoardSize size, const Bitboard& zone, const Areas& areas,
              const Bitboard& worthless) {
  zone.forEach([&](Point point) {
    float& share = opinion.ownership[size.placeOf(point)];
    opinion.score -= share;
    share = static_cast<float>(areas.black.has(point)) - static_cast<float>(areas.white.has(point));
    if (!worthless.has(point)) opinion.score += share;
  });
}

// Its small errors are left alone, as the network's score makes up for those.
void overruleErrors(Opinion& opinion, BoardSize size, const Areas& certain) {
  constexpr float kNearlyRight = 0.8F;
  Bitboard misjudged;
  (certain.black | certain.white).forEach([&](Point point) {
    const float share = opinion.ownership[size.placeOf(point)];
    if ((certain.black.has(point) ? share : -share) < kNearlyRight) misjudged.add(point);
  });
  overrule(opinion, size, misjudged, certain, {});
}

// A large chain that the network has given up may be one move from two sure eyes.
void findLifeInOneMove(const Position& position, Opinion& opinion) {
  constexpr int kFewestStones = 6;
  constexpr float kGivenUp = -0.5F;
  const Board& board = position.board();
  const bool isBlack = board.toPlay() == Color::Black;
  Bitboard givenUp;
  board.own().forEach([&](Point stone) {
    const float share = opinion.ownership[board.size().placeOf(stone)];
    if ((isBlack ? share : -share) < kGivenUp) givenUp.add(stone);
  });
  Bitboard large;
  givenUp.forEachPart([&](const Bitboard& chain, Point /*first*/) {
    if (chain.count() >= kFewestStones) large = large | chain;
  });
  if (!large.any()) return;
  bool isFound = false;
  (large.adjacent() & board.legalPoints()).forEach([&](Point point) {
    if (isFound) return;
    Board next = board;
    next.play(Move(point));
    const Areas certain = certainAreas(next, position.rules().allowsSuicide);
    isFound = (large & (isBlack ? certain.black : certain.white)).any();
    if (!isFound) return;
    overruleErrors(opinion, board.size(), certain);
    for (float& chance : opinion.policy) chance /= 2;
    opinion.pass /= 2;
    opinion.policy[board.size().placeOf(point)] += 0.5F;
  });
}

// The network has seen few sekis. Returns whether there was anything to correct.
bool correctStandoffs(const Position& position, Opinion& opinion) {
  const Board& board = position.board();
  bool isCorrected = false;
  for (const Standoff& standoff : standoffsOn(board)) {
    if (!wallsLive(standoff, board, opinion)) continue;
    isCorrected = true;
    const bool isTaxed = position.rules().tax != Tax::None && standoff.isSeki();
    overrule(opinion, board.size(), standoff.zone, standoff.areas,
             isTaxed ? board.emptyPoints() : Bitboard{});
  }
  return isCorrected;
}

}  // namespace

float expectedExtraStones(const Position& position) {
  if (position.rules().scoring == Scoring::Area) return 0;
  const Board& board = position.board();
  return static_cast<float>(board.extraBlackStones()) +
         (board.toPlay() == Color::Black ? 0.5F : -0.5F);
}

bool applyKnowledge(const Position& position, Opinion& opinion) {
  const Board& board = position.board();
  overruleErrors(opinion, board.size(), certainAreas(board, position.rules().allowsSuicide));
  findLifeInOneMove(position, opinion);
  const bool hasStandoff = correctStandoffs(position, opinion);
  opinion.score -= expectedExtraStones(position);
  return hasStandoff;
}

}  // namespace yomi::network
