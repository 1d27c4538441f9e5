// A board, with the game that led to it and the terms on which that game is played.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "go/board.hpp"
#include "go/rules.hpp"

namespace yomi {

class Position {
 public:
  // `moves` played from `start`. Throws std::invalid_argument unless each isLegal().
  // A game that was passed out counts as resumed.
  Position(const Board& start, std::span<const Move> moves, Rules rules, double komi);

  // The move must be legal. The result refers to this position, which must outlive it.
  Position after(Move move) const;

  // The same board and prisoners, as if the game began here.
  Position withoutPast() const;

  const Board& board() const { return board_; }
  Rules rules() const { return rules_; }
  // All that White gets beside the board, the prisoners taken before the start included.
  double komi() const { return komi_; }

  // Null at the start.
  const Position* previous() const { return previous_; }
  // What was played in previous().
  Move lastMove() const { return board_.lastStone() ? Move(*board_.lastStone()) : Move::pass(); }
  int movesPlayed() const { return movesPlayed_; }
  int passesInARow() const { return passesInARow_; }
  std::optional<Color> buttonTaker() const { return buttonTaker_; }

  // These leave superko aside.
  Bitboard legalPoints() const;
  bool isLegal(Move move) const { return move.isPass() || legalPoints().has(move.point()); }

  // Whether superko forbids a legal move.
  bool repeats(Move move) const;

  struct Choices {
    Bitboard allowed;
    Bitboard banned;  // by the ko rule alone
  };
  Choices choices() const;

 private:
  struct Past;

  Position(const Board& board, Rules rules, double komi)
      : board_(board), komi_(komi), rules_(rules) {}

  // What the ko rule compares.
  std::uint64_t situation(std::uint64_t boardHash, Color toPlay) const;
  std::uint64_t situation() const { return situation(board_.hash(), board_.toPlay()); }
  // Whether the mover would bring back an earlier situation by leaving this board.
  bool hasOccurred(std::uint64_t boardHash) const;

  Board board_;
  const Position* previous_ = nullptr;
  // Only the constructed position owns its past, so the threads that play on from it never touch a
  // shared reference count.
  std::shared_ptr<const Past> past_;
  double komi_;
  Rules rules_;
  std::optional<Color> buttonTaker_;
  int movesPlayed_ = 0;
  int passesInARow_ = 0;
};

}  // namespace yomi
