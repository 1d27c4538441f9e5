#include "go/board.hpp"

#include <stdexcept>
#include <utility>

#include "go/hash.hpp"

namespace yomi {
namespace {

std::uint64_t hashOf(Color color, const Bitboard& stones) {
  std::uint64_t hash = 0;
  stones.forEach([&](Point stone) { hash ^= stoneHash(color, stone); });
  return hash;
}

bool isValidSide(int side) { return side >= kMinSide && side <= kMaxSide; }

}  // namespace

Board::Board(BoardSize size, const Bitboard& black, const Bitboard& white, Color toPlay,
             std::optional<Point> ko)
    : stones_{black, white},
      hash_(hashOf(Color::Black, black) ^ hashOf(Color::White, white)),
      size_(size),
      extraBlackStones_(black.count() - white.count()),
      ko_(ko),
      toPlay_(toPlay) {
  if (!isValidSide(size.width) || !isValidSide(size.height)) {
    throw std::invalid_argument("the engine plays on boards from 2x2 to 19x19");
  }
  if ((black & white).any() || ((black | white) - Bitboard::whole(size)).any()) {
    throw std::invalid_argument("stones overlap or lie off the board");
  }
  if (ko && !emptyPoints().has(*ko)) throw std::invalid_argument("the ko point is not empty");
  (black | white).forEach([&](Point stone) {
    if (markIfInAtari(stone) == 0) throw std::invalid_argument("a chain has no liberty");
  });
}

Bitboard Board::legalPoints() const {
  const Bitboard empty = emptyPoints();
  const Bitboard givesLiberty = empty | (own() - inAtari_) | (enemy() & inAtari_);
  Bitboard legal = givesLiberty.adjacent() & empty;
  if (ko_) legal.remove(*ko_);
  return legal;
}

bool Board::isOwnEye(Point point) const {
  bool enclosed = true;
  size_.forEachNeighbour(point, [&](Point next) { enclosed = enclosed && own().has(next); });
  if (!enclosed) return false;

  int enemyDiagonals = 0;
  bool onEdge = false;
  for (const int y : {point.y() - 1, point.y() + 1}) {
    for (const int x : {point.x() - 1, point.x() + 1}) {
      if (!size_.contains(x, y)) {
        onEdge = true;
      } else if (enemy().has({x, y})) {
        ++enemyDiagonals;
      }
    }
  }
  return enemyDiagonals <= (onEdge ? 0 : 1);
}

void Board::play(Move move) {
  const Color mover = toPlay_;
  const Color other = opponent(mover);
  ko_.reset();
  stoneBeforeLast_ = std::exchange(lastStone_, std::nullopt);
  if (!move.isPass()) {
    const Point point = move.point();
    const Bitboard captured = capturedBy(point);
    const Bitboard placed = Bitboard::of(point);
    const Bitboard relieved = (placed | captured).adjacent().floodWithin(own() & inAtari_);
    const bool joinsChain = (placed.adjacent() & own()).any();

    mutableStones(mover).add(point);
    mutableStones(other) = stones(other) - captured;
    hash_ ^= stoneHash(mover, point) ^ hashOf(other, captured);
    inAtari_ = inAtari_ - captured - relieved;
    size_.forEachNeighbour(point, [&](Point next) {
      if (stones(other).has(next)) markIfInAtari(next);
    });
    const int liberties = markIfInAtari(point);
    if (liberties == 1 && !joinsChain && captured.count() == 1) {
      captured.forEach([&](Point taken) { ko_ = taken; });
    }
    if (liberties == 0) removeOwnChain(point);
    extraBlackStones_ += mover == Color::Black ? 1 : -1;
    lastStone_ = point;
  }
  toPlay_ = other;
}

void Board::removeOwnChain(Point stone) {
  const Bitboard chain = Bitboard::of(stone).floodWithin(own());
  mutableStones(toPlay_) = own() - chain;
  hash_ ^= hashOf(toPlay_, chain);
  inAtari_ = inAtari_ - chain.adjacent().floodWithin(enemy());
}

std::uint64_t Board::hashAfter(Point point) const {
  return hash_ ^ stoneHash(toPlay_, point) ^ hashOf(opponent(toPlay_), capturedBy(point));
}

Bitboard Board::capturedBy(Point point) const {
  Bitboard touched;
  bool captures = false;
  size_.forEachNeighbour(point, [&](Point next) {
    if (!enemy().has(next) || !inAtari_.has(next)) return;
    touched.add(next);
    captures = true;
  });
  return captures ? touched.floodWithin(enemy()) : touched;
}

Board::Liberties Board::liberties(Point point, int enough) const {
  const bool isEnemy = enemy().has(point);
  const Bitboard& friends = isEnemy ? enemy() : own();
  const Bitboard& foes = isEnemy ? own() : enemy();
  Liberties found;
  found.seen.add(point);
  std::array<Point, std::size_t{kMaxSide} * kMaxSide> chain;
  chain[0] = point;
  for (int walked = 0, length = 1; walked < length && found.count < enough; ++walked) {
    size_.forEachNeighbour(chain[walked], [&](Point next) {
      if (found.seen.has(next) || foes.has(next)) return;
      found.seen.add(next);
      if (friends.has(next)) {
        chain[length++] = next;
      } else if (found.count < enough) {
        found.points[found.count++] = next;
      }
    });
  }
  return found;
}

// Returns the chain's liberties, up to two.
int Board::markIfInAtari(Point stone) {
  const Liberties found = liberties(stone, 2);
  if (found.count == 1) {
    inAtari_ = inAtari_ | found.seen;
    inAtari_.remove(found.points[0]);
  }
  return found.count;
}

}  // namespace yomi
