// The points that each side may draw: empty, no eye of its own, and not banned by the policy.
//
// A cell has a byte for each side, its merit, whose top bit says so. A stone takes from the merits
// of its neighbours for its own side, and adds to those of its diagonals for the other. So a move
// is three additions, a row each, and an eye that it makes or spoils shows as a bit that flips.
#pragma once

#include <cstring>

#include "go/bitboard.hpp"
#include "playout/chains/lottery.hpp"

namespace yomi::chains {

// What a ban takes from a merit. A point is never under the same one twice.
enum class Ban : std::uint8_t { ThisTurn = 32, Suicide = 64 };

template <class Word>
class Choices {
 public:
  YOMI_INLINE explicit Choices(BoardSize size) {
    merits_.fill({kOffBoard, kOffBoard});
    Bitboard::whole(size).forEach([&](Point point) {
      int merit = kPlayable - kPerNeighbour + (size.lineOf(point) == 0 ? kPerDiagonal : 0);
      size.forEachNeighbour(point, [&](Point /*neighbour*/) { merit += kPerNeighbour; });
      merits_[cellOf(point)].fill(static_cast<std::uint8_t>(merit));
      lotteries_[Color::Black].insert(cellOf(point));
    });
    lotteries_[Color::White] = lotteries_[Color::Black];
  }

  YOMI_INLINE const Lottery<Word>& of(Color color) const { return lotteries_[color]; }
  YOMI_INLINE bool has(Color color, Cell cell, Cell step = 0) const {
    return merits_.around(cell)[step][static_cast<int>(color)] >= kPlayable;
  }

  // `by` is 1 to ban an empty point, and -1 to lift that.
  YOMI_INLINE void ban(Color color, Cell cell, Ban ban, int by) {
    const bool had = has(color, cell);
    merits_[cell][static_cast<int>(color)] -= by * static_cast<int>(ban);
    lotteries_[color].change(cell, Cell{has(color, cell)} - Cell{had});
  }

  YOMI_INLINE bool isSuicide(Color color, Cell vacant) const {
    return merits_[vacant][static_cast<int>(color)] <
           kPlayable - kPerNeighbour - static_cast<int>(Ban::ThisTurn);
  }

  // Takes one of the mover's choices out of both lotteries. putStone() must follow.
  YOMI_INLINE void claim(Color mover, Cell cell) {
    lotteries_[mover].strike(cell);
    if (has(opponent(mover), cell)) [[likely]]
      lotteries_[opponent(mover)].strike(cell);
  }

  // The same for any empty point, as a position may have a stone in what was an eye.
  YOMI_INLINE void claimAny(Cell cell) {
    for (const Color color : {Color::Black, Color::White})
      lotteries_[color].change(cell, -Cell{has(color, cell)});
  }

  YOMI_INLINE void putStone(Color owner, Cell cell) { spread(owner, cell, 1); }

  YOMI_INLINE void liftStone(Color owner, Cell cell) {
    spread(owner, cell, -1);
    lotteries_[Color::Black].change(cell, has(Color::Black, cell));
    lotteries_[Color::White].change(cell, has(Color::White, cell));
  }

 private:
  // With only own stones beside it, a point falls short by one neighbour, or two enemy diagonals.
  // The edge counts as one of those.
  static constexpr int kPlayable = 128;
  static constexpr int kPerNeighbour = 4;
  static constexpr int kPerDiagonal = 2;
  static constexpr int kPerStone = 32;
  static constexpr int kOffBoard = 64;

  // `value` for one side's merit of the cell `x` places along a row.
  static constexpr std::uint64_t at(int x, Color color, std::int64_t value) {
    return static_cast<std::uint64_t>(value) << (16 * x + 8 * static_cast<int>(color));
  }

  YOMI_INLINE void spread(Color owner, Cell cell, int sign) {
    const Color other = opponent(owner);
    const std::uint64_t outer =
        at(0, other, kPerDiagonal) - at(1, owner, kPerNeighbour) + at(2, other, kPerDiagonal);
    const std::uint64_t middle = -(at(0, owner, kPerNeighbour) + at(1, owner, kPerStone) +
                                   at(1, other, kPerStone) + at(2, owner, kPerNeighbour));
    constexpr std::uint64_t kTopBits = 0x8080'8080'8080;
    const std::uint64_t above = add(cell, -kStride, sign * outer);
    const std::uint64_t level = add(cell, 0, sign * middle) & 0x8080'0000'8080;
    const std::uint64_t below = add(cell, kStride, sign * outer);
    if (((above | level | below) & kTopBits) == 0) [[likely]]
      return;

    // A byte's top bit is the row above, and the next two down are the other rows.
    std::uint64_t flips = (above & kTopBits) | (level >> 1) | ((below & kTopBits) >> 2);
    do {
      const int bit = std::countr_zero(flips);
      const Cell changed = cell + (6 - bit % 8) * kStride + bit / 16 - 1;
      const auto color = static_cast<Color>(bit / 8 % 2);
      lotteries_[color].change(changed, has(color, changed) ? 1 : -1);
    } while ((flips &= flips - 1) != 0);
  }

  // Adds to the three cells round `cell + step`, and returns the bits that have changed.
  YOMI_INLINE std::uint64_t add(Cell cell, Cell step, std::uint64_t change) {
    void* const row = &merits_[cell] + step - 1;
    std::uint64_t before = 0;
    std::memcpy(&before, row, sizeof before);
    const std::uint64_t after = before + change;
    std::memcpy(row, &after, sizeof after);
    return before ^ after;
  }

  PerColor<Lottery<Word>> lotteries_;
  Grid<std::array<std::uint8_t, 2>, kStride + 2> merits_;
};

}  // namespace yomi::chains
