// A board that keeps its chains and their liberties up to date, so that a move costs the same on
// any size. It avoids branches wherever random play would make them a coin toss.
#pragma once

#include <utility>

#include "playout/chains/chain.hpp"
#include "playout/chains/stones.hpp"

namespace yomi::chains {

template <class ChainType>
class ChainBoard {
 public:
  YOMI_INLINE explicit ChainBoard(BoardSize size) {
    stones_.fill(kEdge);
    head_.fill(kNowhere);
    chains_.fill(ChainType::edgeFor(Color::Black));
    const Bitboard whole = Bitboard::whole(size);
    whole.forEach([&](Point point) { vacate(cellOf(point)); });
    whole.forEach([&](Point point) { giveLiberty(cellOf(point)); });
  }

  YOMI_INLINE const Stones& stones() const { return stones_; }
  YOMI_INLINE Cell headAt(Cell cell, Cell step = 0) const { return head_.around(cell)[step]; }
  YOMI_INLINE ChainType chainAt(Cell cell, Cell step = 0) const {
    return chains_[headAt(cell, step)];
  }
  YOMI_INLINE int sizeAt(Cell stone, Cell step = 0) const { return size_[headAt(stone, step)]; }
  // Empty, with no empty point beside it.
  YOMI_INLINE bool isEnclosed(Cell cell, Cell step = 0) const {
    return chainAt(cell, step) == ChainType::nothing();
  }

  // The flags that any chain beside the cell has, and those that all have.
  YOMI_INLINE ChainType anyBeside(Cell cell) const {
    return chainAt(cell, -kStride) | chainAt(cell, -1) | chainAt(cell, 1) | chainAt(cell, kStride);
  }
  YOMI_INLINE ChainType allBeside(Cell cell) const {
    return chainAt(cell, -kStride) & chainAt(cell, -1) & chainAt(cell, 1) & chainAt(cell, kStride);
  }

  template <class Visit>
  YOMI_INLINE void forEachStone(Cell first, Visit visit) const {
    Cell stone = first;
    do {
      visit(std::exchange(stone, next_[stone]));
    } while (stone != first);
  }

  // A move begins here, and is then either placed, or taken back by giveLiberty().
  YOMI_INLINE void takeLiberty(Color mover, Cell cell) {
    chains_[kNowhere] = ChainType::edgeFor(mover);
    YOMI_UNROLL for (const Cell side : kSides) {
      chains_[headAt(cell, side)] -= ChainType::contact(cell);
    }
  }

  YOMI_INLINE void giveLiberty(Cell cell) {
    YOMI_UNROLL for (const Cell side : kSides) {
      chains_[headAt(cell, side)] += ChainType::contact(cell);
    }
  }

  // For a move that has been begun.
  YOMI_INLINE bool isSuicide(Color mover, Cell cell) const {
    const ChainType help = mover == Color::Black ? anyBeside(cell) : ~allBeside(cell);
    return (chains_[cell] | help.only(flag::kBlackLives)) == ChainType::nothing();
  }

  // The chains that the stone leaves breathless stay until they are captured.
  YOMI_INLINE void place(Color mover, Cell cell) {
    const auto isFriend = [&](Cell side) { return stones_.around(cell)[side] == stoneOf(mover); };
    // The stone joins one chain, or else itself, which takes the same steps.
    Cell head = cell;
    YOMI_UNROLL for (const Cell side : kSides) {
      head = select(isFriend(side), headAt(cell, side), head);
    }
    // Not zero if there is a second chain. A friend on the last side is the head.
    std::uint32_t others = 0;
    YOMI_UNROLL for (int i = 0; i < 3; ++i) {
      others |= (headAt(cell, kSides[i]) ^ head) * chainAt(cell, kSides[i]).flagOf(mover);
    }
    const ChainType liberties = std::exchange(chains_[cell], ChainType::breathless(mover));
    chains_[head] += liberties;
    stones_[cell] = stoneOf(mover);
    head_[cell] = static_cast<Index>(head);
    next_[cell] = static_cast<Index>(cell);
    std::swap(next_[cell], next_[head]);
    ++size_[head];

    if (others == 0) [[likely]]
      return;
    forEachWhere(
        cell, kSides, [&](Cell side) { return both(isFriend(side), headAt(cell, side) != head); },
        [&](Cell stone) { merge(mover, headAt(cell), headAt(stone)); });
  }

  // Takes a chain off, and gives each of its points to `onFreed`.
  template <class OnFreed>
  YOMI_INLINE void capture(Cell first, OnFreed onFreed) {
    forEachStone(first, [&](Cell stone) { vacate(stone); });
    forEachStone(first, [&](Cell stone) {
      giveLiberty(stone);
      onFreed(stone);
    });
  }

 private:
  using Index = std::uint16_t;

  YOMI_INLINE void vacate(Cell cell) {
    stones_[cell] = kEmpty;
    head_[cell] = static_cast<Index>(cell);
    size_[cell] = 0;
    chains_[cell] = ChainType::nothing();
  }

  YOMI_INLINE void merge(Color owner, Cell one, Cell other) {
    if (one == other) return;
    const Cell smaller = select(size_[other] < size_[one], other, one);
    const Cell larger = one ^ other ^ smaller;
    chains_[larger] += chains_[smaller] - ChainType::breathless(owner);
    size_[larger] += size_[smaller];
    // Going too far round the ring does no harm, and four at a time spares most of the branches.
    Cell stone = smaller;
    for (int left = size_[smaller]; left > 0; left -= 4) {
      YOMI_UNROLL for (int i = 0; i < 4; ++i) {
        head_[std::exchange(stone, next_[stone])] = static_cast<Index>(larger);
      }
    }
    std::swap(next_[larger], next_[smaller]);
  }

  Grid<ChainType, 0> chains_;  // at the head
  Grid<Index> head_;           // the stone that stands for the chain; kNowhere in the edge
  Grid<Index, 0> next_{};      // a chain's stones form a ring
  Grid<Index, 0> size_{};      // at the head
  Stones stones_;
};

}  // namespace yomi::chains
