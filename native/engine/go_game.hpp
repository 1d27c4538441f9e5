// Go as the search sees it.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "go/position.hpp"
#include "search/rave/evaluator.hpp"

namespace yomi {

class GoGame {
 public:
  using Move = yomi::Move;
  using Leaf = Board;
  using Options = std::vector<search::Option<Move>>;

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

  // The root of a search. With `firstMoves`, it starts with one of those, or passes if none is
  // legal.
  explicit GoGame(Position position, std::vector<Move> firstMoves = {})
      : position_(std::move(position)), firstMoves_(std::move(firstMoves)), isRoot_(true) {}

  const Position& position() const { return position_; }
  const Board& board() const { return position_.board(); }
  bool isRoot() const { return isRoot_; }
  bool isRestricted() const { return !firstMoves_.empty(); }

  search::Player toPlay() const {
    return board().toPlay() == Color::Black ? search::Player::First : search::Player::Second;
  }
  bool isOver() const { return position_.passesInARow() >= 2; }
  bool isLegal(Move move) const { return position_.isLegal(move); }
  bool allows(Move move) const { return !position_.repeats(move); }
  GoGame after(Move move) const { return {position_, move}; }
  std::uint64_t key() const;

  // For a search by playouts.
  void listOptions(Options& options) const;
  const Board& leaf() const { return board(); }

  // For a game that isRestricted().
  void keepFirstMoves(Options& options) const;

 private:
  GoGame(const Position& previous, Move move) : position_(previous.after(move)) {}

  Position position_;
  std::vector<Move> firstMoves_;
  bool isRoot_ = false;
};

static_assert(search::rave::Game<GoGame>);

}  // namespace yomi
