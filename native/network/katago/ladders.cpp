#include "network/katago/ladders.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace yomi::katago {
namespace {

Board after(Board board, Move move) {
  board.play(move);
  return board;
}

// Any ko is open to that side.
Board givenTo(Color mover, const Board& board) {
  const Board passed = after(board, Move::pass());
  return passed.toPlay() == mover ? passed : after(passed, Move::pass());
}

int emptyNeighbours(const Board& board, Point point) {
  int count = 0;
  board.size().forEachNeighbour(point, [&](Point next) {
    count += board.own().has(next) || board.enemy().has(next) ? 0 : 1;
  });
  return count;
}

// Whether the mover would take one stone there, with a stone that stands alone.
bool takesKo(const Board& board, Point point) {
  const Bitboard around = Bitboard::of(point).adjacent() & Bitboard::whole(board.size());
  const Bitboard taken = around.floodWithin(board.enemy() & board.inAtari());
  return !(around - board.enemy()).any() && taken.count() == 1;
}

// The chase of one chain, from one first move of its own.
class Chase {
 public:
  explicit Chase(Point prey) : prey_(prey) {}

  // The prey moves first. A chase that is too long to read fails.
  bool succeeds(const Board& board) { return !escapes(board, 0) && movesLeft_ > 0; }

 private:
  bool escapes(const Board& board, int depth) {
    if (isEndless(board, depth)) return false;
    const Board::Liberties liberties = board.liberties(prey_, 2);
    if (liberties.count >= 2 || board.ko()) return true;
    const Point last = liberties.points[0];
    if (emptyNeighbours(board, last) >= 3) return true;

    Bitboard moves = captures(board, liberties.seen & board.own(), board.enemy());
    moves.add(last);
    bool isFree = false;
    (moves & board.legalPoints()).forEach([&](Point point) {
      isFree = isFree || --movesLeft_ <= 0 || !catches(after(board, Move(point)), depth + 1);
    });
    return isFree;
  }

  bool catches(const Board& board, int depth) {
    if (isEndless(board, depth)) return true;
    const Board::Liberties liberties = board.liberties(prey_, 3);
    if (liberties.count != 2) return liberties.count < 2;
    std::array ataris{liberties.points[0], liberties.points[1]};
    if (isDoubleKoDeath(board, ataris, liberties.seen & board.enemy())) return true;

    // The wider way out is the one to block.
    if (emptyNeighbours(board, ataris[1]) > emptyNeighbours(board, ataris[0])) {
      std::swap(ataris[0], ataris[1]);
    }
    const bool areApart = !Bitboard::of(ataris[0]).adjacent().has(ataris[1]);
    const bool hasOneHope = areApart && emptyNeighbours(board, ataris[0]) >= 3;
    return std::ranges::any_of(std::span(ataris).first(hasOneHope ? 1 : 2), [&](Point point) {
      return board.isLegal(Move(point)) && --movesLeft_ > 0 &&
             !escapes(after(board, Move(point)), depth + 1);
    });
  }

  // Both liberties are kos, connecting either gains nothing, and there is nothing to capture.
  static bool isDoubleKoDeath(const Board& board, std::span<const Point> liberties,
                              const Bitboard& chain) {
    const auto isMouth = [&](Point point) { return takesKo(board, point); };
    if (!std::ranges::all_of(liberties, isMouth)) return false;
    const Board preyToPlay = after(board, Move::pass());
    const auto gains = [&](Point point) { return preyToPlay.liberties(point, 3).count >= 3; };
    return std::ranges::none_of(liberties, gains) && !captures(board, chain, board.own()).any();
  }

  // The points on which `chain` takes some of the `hunters` beside it.
  static Bitboard captures(const Board& board, const Bitboard& chain, const Bitboard& hunters) {
    return chain.adjacent().floodWithin(hunters & board.inAtari()).adjacent() & board.emptyPoints();
  }

  // Captures and recaptures can go round in a circle, in which the prey never gets out of atari.
  static bool isEndless(const Board& board, int depth) {
    return depth >= board.size().points() * 3 / 2;
  }

  Point prey_;
  int movesLeft_ = 25'000;
};

}  // namespace

Ladders laddersOn(const Board& board) {
  Ladders ladders;
  for (const Color prey : {Color::Black, Color::White}) {
    const Board preyToPlay = givenTo(prey, board);
    const Board hunterToPlay = givenTo(opponent(prey), board);
    board.stones(prey).forEachPart([&](const Bitboard& chain, Point stone) {
      const Board::Liberties liberties = board.liberties(stone, 3);
      bool isCaught = liberties.count == 1 && Chase(stone).succeeds(preyToPlay);
      for (const Point atari : std::span(liberties.points).first(liberties.count == 2 ? 2 : 0)) {
        if (atari == board.ko() || !hunterToPlay.isLegal(Move(atari))) continue;
        if (!Chase(stone).succeeds(givenTo(prey, after(hunterToPlay, Move(atari))))) continue;
        isCaught = true;
        if (prey != board.toPlay()) ladders.ataris.add(atari);
      }
      if (isCaught) ladders.caught = ladders.caught | chain;
    });
  }
  return ladders;
}

}  // namespace yomi::katago
