// Go as the search sees it: a board, and the history that positional superko needs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "go/board.hpp"
#include "search/game.hpp"

namespace yomi {

// The ko point and the last two stones, in 48 bits.
inline std::uint64_t recentPoints(const Board& board) {
  std::uint64_t bits = 0;
  for (const auto& point : {board.ko(), board.lastStone(), board.stoneBeforeLast()}) {
    bits = (bits << 16) | static_cast<std::uint64_t>(point ? point->index() + 1 : 0);
  }
  return bits;
}

// Knows better than Priors does which moves are worth a look. Called from many threads at once.
class Adviser {
 public:
  virtual ~Adviser() = default;
  // Fills an empty list with legal moves, a pass among them. For the root it lists them all.
  virtual void advise(const Board& board, bool isRoot,
                      std::vector<search::Option<Move>>& options) = 0;
};

class GoGame {
 public:
  using Move = yomi::Move;
  using Leaf = Board;

  // A pass is never a member: passing early says nothing about passing now.
  struct MoveSet {
    Bitboard points;

    void add(Move move) {
      if (!move.isPass()) points.add(move.point());
    }
    void remove(Move move) {
      if (!move.isPass()) points.remove(move.point());
    }
    bool has(Move move) const { return !move.isPass() && points.has(move.point()); }
    template <class Visit>
    void forEach(Visit visit) const {
      points.forEach([&](Point point) { visit(Move(point)); });
    }
  };

  // The root of a search: `moves` played from `start`. Throws std::invalid_argument if one is a
  // suicide, retakes a ko or lands on a stone. A game that was passed out counts as resumed.
  // With `firstMoves`, the search starts with one of those, or passes if none is legal.
  GoGame(const Board& start, std::span<const Move> moves, std::vector<Move> firstMoves = {});

  const Board& board() const { return board_; }
  void setAdviser(Adviser* adviser) { adviser_ = adviser; }

  search::Player toPlay() const {
    return board_.toPlay() == Color::Black ? search::Player::First : search::Player::Second;
  }
  bool isOver() const { return passes_ >= 2; }
  std::uint64_t key() const;
  void listOptions(std::vector<search::Option<Move>>& options) const;
  bool allows(Move move) const;
  GoGame after(Move move) const;
  const Board& leaf() const { return board_; }

 private:
  GoGame(const GoGame& previous, Move move);
  void play(Move move);
  void keepFirstMoves(std::vector<search::Option<Move>>& options) const;

  Board board_;
  Adviser* adviser_ = nullptr;
  // Below the root, each state points to the one before. The root alone holds the sorted hashes of
  // the boards before it, so that threads never touch a shared reference count.
  const GoGame* previous_ = nullptr;
  std::vector<std::uint64_t> earlierBoards_;
  std::vector<Move> firstMoves_;
  int movesPlayed_ = 0;
  int passes_ = 0;
};

static_assert(search::Game<GoGame>);

}  // namespace yomi
