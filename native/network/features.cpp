#include "network/features.hpp"

#include <algorithm>

#include "trial/ladder.hpp"

namespace yomi::network {
namespace {

// Where a name covers several planes, the comment says what they count.
enum Feature : std::uint8_t {
  OnBoard = 0,
  OwnStone = 1,
  EnemyStone = 2,
  OwnLiberties = 3,    // 1 to 4
  EnemyLiberties = 7,  // 1 to 4
  Illegal = 11,
  LastStone = 12,
  StoneBeforeLast = 13,
  CaughtInLadder = 14,
  StartsLadder = 15,
  RunsIntoLadder = 16,
  Captures = 17,
  LibertiesAfterMove = 18,  // 1 to 2
  EnemySelfAtari = 20,
  OwnEye = 21,
  Line = 22,  // 1 to 4
  KoPoint = 26,
  LargeChain = 27,
};

constexpr int kMostLiberties = 4;
constexpr int kLines = 4;
constexpr int kLargeChainStones = 6;

class Encoder {
 public:
  explicit Encoder(const Board& board) : board_(board), passed_(board) {
    passed_.play(Move::pass());
  }

  Features encode() {
    markGeometry();
    markChains(board_.own(), OwnStone, OwnLiberties);
    markChains(board_.enemy(), EnemyStone, EnemyLiberties);
    markMoves();
    if (board_.lastStone()) mark(*board_.lastStone(), LastStone);
    if (board_.stoneBeforeLast()) mark(*board_.stoneBeforeLast(), StoneBeforeLast);
    if (board_.ko()) mark(*board_.ko(), KoPoint);
    return features_;
  }

 private:
  void mark(Point point, int feature) { features_[board_.size().placeOf(point)] |= 1U << feature; }
  void mark(const Bitboard& points, int feature) {
    points.forEach([&](Point point) { mark(point, feature); });
  }

  void markGeometry() {
    Bitboard::whole(board_.size()).forEach([&](Point point) {
      mark(point, OnBoard);
      const int line = board_.size().lineOf(point);
      if (line < kLines) mark(point, Line + line);
    });
  }

  void markChains(const Bitboard& stones, Feature colour, Feature firstCount) {
    mark(stones, colour);
    stones.forEachPart([&](const Bitboard& chain, Point stone) {
      const Bitboard liberties = chain.adjacent() & empty_;
      const int count = liberties.count();
      if (count <= kMostLiberties) mark(chain, firstCount + count - 1);
      if (chain.count() >= kLargeChainStones) mark(chain, LargeChain);
      if (count <= 2 && readLadder(stone, liberties)) mark(chain, CaughtInLadder);
    });
  }

  // Whether the chain is lost if it is in atari, or else if the enemy moves first.
  bool readLadder(Point stone, const Bitboard& liberties) {
    const bool isOwn = board_.own().has(stone);
    if (board_.inAtari().has(stone)) {
      const bool isCaught = !canEscapeLadder(isOwn ? board_ : passed_, stone);
      if (isCaught && isOwn) mark(liberties, RunsIntoLadder);
      return isCaught;
    }
    bool isCaught = false;
    liberties.forEach([&](Point atari) {
      if (!catchesInLadder(isOwn ? passed_ : board_, atari, stone)) return;
      isCaught = true;
      if (!isOwn) mark(atari, StartsLadder);
    });
    return isCaught;
  }

  void markMoves() {
    const Bitboard legal = board_.legalPoints();
    const Bitboard captures = (board_.enemy() & board_.inAtari()).adjacent() & legal;
    const Bitboard threatened = (board_.own() & board_.inAtari()).adjacent();
    mark(empty_ - legal, Illegal);
    mark(captures, Captures);
    empty_.forEach([&](Point point) {
      if (!threatened.has(point) && isSelfAtari(passed_, point)) mark(point, EnemySelfAtari);
      if (board_.isOwnEye(point)) mark(point, OwnEye);
      if (!legal.has(point) || captures.has(point)) return;
      const int liberties = board_.liberties(point, 3).count;
      if (liberties < 3) mark(point, LibertiesAfterMove + liberties - 1);
    });
  }

  const Board& board_;
  Board passed_;  // the same stones, with the enemy to play
  Bitboard empty_ = board_.emptyPoints();
  Features features_{};
};

}  // namespace

Features featuresOf(const Board& board) { return Encoder(board).encode(); }

}  // namespace yomi::network
