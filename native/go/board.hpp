// The rules of one position: captures, suicide and simple ko. Superko needs history, so it lives
// above, in position.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "go/bitboard.hpp"
#include "go/types.hpp"

namespace yomi {

class Board {
 public:
  Board() = default;

  // Throws std::invalid_argument unless the position could stand on a board: the size is in range,
  // stones don't overlap, every chain has a liberty and the ko point is empty.
  Board(BoardSize size, const Bitboard& black, const Bitboard& white, Color toPlay,
        std::optional<Point> ko);

  static Board empty(BoardSize size) { return {size, {}, {}, Color::Black, std::nullopt}; }

  constexpr BoardSize size() const { return size_; }
  constexpr Color toPlay() const { return toPlay_; }
  constexpr const Bitboard& stones(Color color) const { return stones_[static_cast<int>(color)]; }
  constexpr const Bitboard& own() const { return stones(toPlay_); }
  constexpr const Bitboard& enemy() const { return stones(opponent(toPlay_)); }
  Bitboard emptyPoints() const { return Bitboard::whole(size_) - own() - enemy(); }

  // The stones, of both colours, whose chain has exactly one liberty.
  constexpr const Bitboard& inAtari() const { return inAtari_; }
  constexpr std::optional<Point> ko() const { return ko_; }
  constexpr std::optional<Point> lastStone() const { return lastStone_; }
  std::optional<Point> stoneBeforeLast() const { return stoneBeforeLast_; }
  std::uint64_t hash() const { return hash_; }
  // How many more stones Black has put down than White, counting the set-up and the captured.
  constexpr int extraBlackStones() const { return extraBlackStones_; }

  struct Liberties {
    static constexpr int kMostCounted = 3;
    int count = 0;
    std::array<Point, kMostCounted> points;
    Bitboard seen;  // the liberties and stones met; the whole chain if the count fell short
  };

  // The liberties of the chain at `point`, counted no further than `enough`, so that most walks end
  // at once. An empty point counts as holding a stone of the side to play.
  Liberties liberties(Point point, int enough) const;

  Bitboard legalPoints() const;
  // Where a stone would take its own chain off the board, which some rules allow.
  Bitboard suicides() const { return (emptyPoints() - legalPoints()) & own().adjacent(); }
  bool isLegal(Move move) const { return move.isPass() || legalPoints().has(move.point()); }

  // Whether the mover's own stones enclose `point`, with too few enemy diagonals to make it false.
  bool isOwnEye(Point point) const;

  // The move must be legal, or one of the suicides.
  void play(Move move);

  // What hash() would be after a legal move; cheaper than playing it.
  std::uint64_t hashAfter(Point point) const;

  bool operator==(const Board&) const = default;

 private:
  Bitboard& mutableStones(Color color) { return stones_[static_cast<int>(color)]; }
  Bitboard capturedBy(Point point) const;
  int markIfInAtari(Point stone);
  void removeOwnChain(Point stone);

  std::array<Bitboard, 2> stones_{};
  Bitboard inAtari_;
  std::uint64_t hash_ = 0;
  BoardSize size_;
  int extraBlackStones_ = 0;
  std::optional<Point> ko_;
  std::optional<Point> lastStone_;
  std::optional<Point> stoneBeforeLast_;
  Color toPlay_ = Color::Black;
};

}  // namespace yomi
