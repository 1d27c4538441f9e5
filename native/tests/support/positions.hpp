// Positions for tests: drawn, or reached by seeded random play.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "go/board.hpp"
#include "go/hash.hpp"
#include "go/rules.hpp"

namespace yomi::test {

// A sanitizer slows games down a hundredfold, and learns as much from a thin board as from a full
// one.
constexpr bool isAffordable([[maybe_unused]] BoardSize size) {
#ifdef YOMI_QUICK_BUILD
  return size.points() <= 40;
#else
  return true;
#endif
}

// X is Black and O is White.
inline Board drawn(std::initializer_list<std::string_view> rows, Color toPlay) {
  Bitboard black;
  Bitboard white;
  int y = 0;
  for (const std::string_view row : rows) {
    for (int x = 0; x < static_cast<int>(row.size()); ++x) {
      if (row[x] == 'X') black.add({x, y});
      if (row[x] == 'O') white.add({x, y});
    }
    ++y;
  }
  return {{static_cast<int>(rows.begin()->size()), y}, black, white, toPlay, std::nullopt};
}

// Whoever plays in the middle of the three points decides the white group, and the game.
inline Board straightThree() {
  return drawn({"...OX.X",  //
                "OOOOXX.",  //
                "XXXXXXX",  //
                "OOOOOOO",  //
                ".O.O.O."},
               Color::Black);
}

constexpr Rules kJapanese{.scoring = Scoring::Territory, .ko = KoRule::Simple, .tax = Tax::InSeki};

// A seki along the top, in which White has two eyes and Black none. Black leads by 1 in area, and
// by 2 in territory.
inline Board sekiWithEyes() {
  return drawn({".O.X.O.",  //
                "OOOXOOO",  //
                "XXXOXXX",  //
                ".XOOOX.",  //
                "XXO.OXX",  //
                ".XOOOX.",  //
                "XXO.OXX"},
               Color::Black);
}

inline Move randomMove(const Board& board, std::uint64_t seed) {
  std::vector<Move> moves{Move::pass()};
  board.legalPoints().forEach([&](Point point) { moves.emplace_back(point); });
  return moves[scramble(seed) % moves.size()];
}

inline Board randomPosition(BoardSize size, std::uint64_t seed) {
  Board board = Board::empty(size);
  for (std::uint64_t left = scramble(seed) % size.points(); left > 0; --left) {
    board.play(randomMove(board, seed * kGoldenStep + left));
  }
  return board;
}

}  // namespace yomi::test
