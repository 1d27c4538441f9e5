#include "engine/aftermath.hpp"

#include <array>

#include "engine/ownership.hpp"
#include "go/hash.hpp"
#include "go/standoff.hpp"
#include "trial/ladder.hpp"
#include "trial/policy.hpp"
#include "trial/shapes.hpp"

namespace yomi {
namespace {

class CarefulGame {
 public:
  CarefulGame(const Board& start, std::uint64_t seed) : board_(start), state_(scramble(seed)) {}

  Areas play() {
    int passes = 0;
    for (int left = kMovesPerPoint * board_.size().points(); left > 0 && passes < 2; --left) {
      // A pass that waits out a ko ends nothing.
      const bool isWaiting = board_.ko().has_value();
      const Move move = choose();
      passes = move.isPass() && !isWaiting ? passes + 1 : 0;
      board_.play(move);
    }
    return Areas::of(board_.size(), board_.stones(Color::Black), board_.stones(Color::White));
  }

 private:
  Move choose() {
    const Bitboard legal = board_.legalPoints();
    const Bitboard prey = board_.enemy() & board_.inAtari();
    const auto isSound = [&](Point point) { return isWorthPlaying(point); };
    const auto isSafe = [&](Point point) {
      return Bitboard::of(point).adjacent().floodWithin(prey).any() || !isSelfAtari(board_, point);
    };
    Move move = Move::pass();
    if (board_.lastStone()) {
      const Bitboard last = Bitboard::of(*board_.lastStone());
      const Bitboard escapes =
          last.adjacent().floodWithin(board_.own() & board_.inAtari()).adjacent();
      move = drawFrom((escapes | (escapes | last).floodWithin(prey).adjacent()) & legal, isSafe);
      if (move.isPass()) {
        const Bitboard near = last.adjacent() | last.adjacent().adjacent();
        move = drawFrom(near & legal, [&](Point point) {
          return makesShape(board_, point) && isSafe(point) && isWorthPlaying(point);
        });
      }
    }
    if (move.isPass())
      move = drawFrom(legal, [&](Point point) { return isSafe(point) && isSound(point); });
    return move.isPass() ? drawFrom(legal, isSound) : move;
  }

  bool isWorthPlaying(Point point) const {
    return !board_.isOwnEye(point) && !isFutileSelfAtari(board_, point);
  }

  template <class Accepts>
  Move drawFrom(const Bitboard& choices, Accepts accepts) {
    std::array<Point, std::size_t{kMaxSide} * kMaxSide> points;
    std::size_t count = 0;
    choices.forEach([&](Point point) { points[count++] = point; });
    for (; count > 0; --count) {
      Point& drawn = points[scramble(state_ += kGoldenStep) % count];
      if (accepts(drawn)) return Move(drawn);
      drawn = points[count - 1];
    }
    return Move::pass();
  }

  Board board_;
  std::uint64_t state_;
};

}  // namespace

std::vector<float> aftermathOf(const Board& start, int games) {
  const BoardSize size = start.size();
  Ownership::Counts counts{};
  for (int game = 0; game < games; ++game) {
    const Areas areas = CarefulGame(start, game).play();
    areas.black.forEach([&](Point point) { ++counts[size.placeOf(point)]; });
    areas.white.forEach([&](Point point) { --counts[size.placeOf(point)]; });
  }
  Ownership ownership(size);
  ownership.add(counts, games);
  return ownership.shares();
}

}  // namespace yomi
