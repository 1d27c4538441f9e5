#include "network/embedded_back_end.hpp"

#include <bit>

#include "go/hash.hpp"
#include "go/standoff.hpp"
#include "network/opinion.hpp"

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

// The network has seen few sekis. Returns whether there was anything to correct.
bool correctStandoffs(const Position& position, Opinion& opinion) {
  const Board& board = position.board();
  bool isCorrected = false;
  for (const Standoff& standoff : standoffsOn(board)) {
    if (!wallsLive(standoff, board, opinion)) continue;
    isCorrected = true;
    const Areas& areas = standoff.areas;
    const bool isTaxed = position.rules().tax != Tax::None && standoff.isSeki();
    const Bitboard worthless = isTaxed ? board.emptyPoints() : Bitboard{};
    standoff.zone.forEach([&](Point point) {
      float& share = opinion.ownership[board.size().placeOf(point)];
      opinion.score -= share;
      share =
          static_cast<float>(areas.black.has(point)) - static_cast<float>(areas.white.has(point));
      if (!worthless.has(point)) opinion.score += share;
    });
  }
  return isCorrected;
}

// The network counts area. Territory is that less the stones put down, and the side to play has an
// even chance to put down one more from here on.
float expectedExtraStones(const Position& position) {
  if (position.rules().scoring == Scoring::Area) return 0;
  const Board& board = position.board();
  return static_cast<float>(board.extraBlackStones()) +
         (board.toPlay() == Color::Black ? 0.5F : -0.5F);
}

}  // namespace

std::uint64_t EmbeddedBackEnd::keyOf(const Position& position) const {
  const Board& board = position.board();
  std::uint64_t key = board.hash();
  for (const auto& point : {board.ko(), board.lastStone(), board.stoneBeforeLast()}) {
    key = extendHash(key, point ? point->index() + 1 : 0);
  }
  key = extendHash(key, static_cast<std::uint64_t>(board.toPlay()));
  key = extendHash(extendHash(key, board.size().width), board.size().height);
  key = extendHash(key, static_cast<std::uint64_t>(position.rules().tax));
  key = extendHash(key, std::bit_cast<std::uint32_t>(expectedExtraStones(position)));
  return extendHash(key, std::bit_cast<std::uint64_t>(position.komi()));
}

void EmbeddedBackEnd::evaluate(std::span<const evaluation::Query> batch) {
  for (const auto& [position, symmetry, answer] : batch) {
    Opinion opinion = opinionOf(weights_, position->board(), symmetry);
    const bool isCorrected = correctStandoffs(*position, opinion);
    opinion.score -= expectedExtraStones(*position);
    *answer = {.policy = {opinion.policy, opinion.pass},
               .value = opinion.blackWinRate(position->komi()),
               .lead = opinion.score - position->komi(),
               .ownership = opinion.ownership,
               .overrulesPlayouts = isCorrected};
  }
}

}  // namespace yomi::network
