// The part of a board that a problem is played on, as a graph of at most 64 cells, so that any set
// of cells is one word. Each point of the region is a cell. So is each whole chain that stays put:
// the wall's, and those that the problem is about.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "go/board.hpp"

namespace yomi::solver {

using Cells = std::uint64_t;

// A cell's number, or kPass.
using Step = std::uint8_t;
constexpr int kMostCells = 64;
constexpr Step kPass = kMostCells;
constexpr Step kNoStep = kPass + 1;

constexpr Cells only(int cell) { return Cells{1} << cell; }
constexpr Cells lowest(Cells cells) { return cells & (~cells + 1); }
constexpr bool hasSeveral(Cells cells) { return (cells & (cells - 1)) != 0; }

// By arithmetic, since a plain x86-64 build would call a library function for std::popcount.
constexpr int countOf(Cells cells) {
  cells -= (cells >> 1) & 0x5555555555555555;
  cells = (cells & 0x3333333333333333) + ((cells >> 2) & 0x3333333333333333);
  return static_cast<int>((((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >>
                          56);
}

template <class Visit>
constexpr void forEachCell(Cells cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(static_cast<Step>(std::countr_zero(cells)));
}

struct Problem {
  Board board;
  Bitboard region;
  Color owner = Color::Black;  // of the stones that it is about
  // A stone of each of the owner's chains that stay put, and may yet be captured.
  std::vector<Point> targets;
  // Points at the region's border where the owner gains nothing from what lies beyond.
  Bitboard deadEnds;
};

class Arena {
 public:
  // The targets' chains become the first cells, in order. Throws std::invalid_argument if there
  // are too many cells.
  explicit Arena(const Problem& problem);

  Cells all() const { return all_; }
  // Where stones may be played.
  Cells playable() const { return playable_; }
  // A chain that holds one of these reaches outside the region, and can't be captured.
  Cells rooted(Color color) const { return rooted_[static_cast<int>(color)]; }
  // On the board's first line.
  Cells edge() const { return edge_; }
  // Whether the playable cells and the targets surround some point that is neither.
  bool hasIslands() const { return hasIslands_; }

  Cells neighbours(Step cell) const { return neighbours_[cell]; }
  // The playable ones.
  Cells diagonals(Step cell) const { return diagonals_[cell]; }
  // The diagonals that are out of the owner's reach for good. The board's edge counts as one.
  int closedCorners(Step cell) const { return closedCorners_[cell]; }

  Cells beside(Cells cells) const {
    Cells found = besideByte_[0][cells & 0xFF] | besideByte_[1][(cells >> 8) & 0xFF];
    if (bytes_ == 2) return found;
    found |= besideByte_[2][(cells >> 16) & 0xFF] | besideByte_[3][(cells >> 24) & 0xFF];
    for (int byte = 4; byte < bytes_; ++byte)
      found |= besideByte_[byte][(cells >> (8 * byte)) & 0xFF];
    return found;
  }

  // `seeds`, and the cells of `area` that are connected to them through `area`.
  Cells flood(Cells seeds, Cells area) const {
    for (Cells added = seeds; added != 0; seeds |= added) added = beside(added) & area & ~seeds;
    return seeds;
  }

  Cells cellsOf(const Bitboard& points) const;
  // Throws std::invalid_argument for a point that is not playable.
  Step stepOf(Move move) const;
  Move moveOf(Step step) const;

 private:
  void addCell(const Bitboard& points);
  void link();
  void surveyCorners(BoardSize size, const Bitboard& outside);

  std::array<std::array<Cells, 256>, 8> besideByte_{};
  std::array<Cells, kMostCells> neighbours_{};
  std::array<Cells, kMostCells> diagonals_{};
  std::array<int, kMostCells> closedCorners_{};
  std::vector<Bitboard> points_;
  int bytes_ = 0;
  Cells all_ = 0;
  Cells playable_ = 0;
  std::array<Cells, 2> rooted_{};
  Cells edge_ = 0;
  bool hasIslands_ = false;
};

}  // namespace yomi::solver
