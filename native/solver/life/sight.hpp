// What the guide sees of a position: for each empty cell a row of small codes, and one row more for
// the whole. training/guide.py has the same numbers.
#pragma once

#include "solver/life/siege.hpp"

namespace yomi::solver::life {

constexpr int kWindow = 21;  // five by five, less the corners
constexpr int kCellInputs = kWindow + 4;
constexpr int kWholeInputs = 6;
constexpr int kCodes = 32;

struct Sight {
  bool isDefendersTurn = false;
  int count = 0;
  std::array<Step, kMostCells> cells;
  std::array<std::array<std::uint8_t, kCellInputs>, kMostCells> rows;
  std::array<std::uint8_t, kWholeInputs> whole;
};

class Lookout {
 public:
  Lookout(const Game& game, const Problem& problem);

  void look(const Situation& now, const Siege& siege, Step last, Sight& sight) const;

 private:
  const Game& game_;
  // A cell, or past the cells a code for a point that never changes.
  std::array<std::array<std::uint8_t, kWindow>, kMostCells> windows_{};
  // Where in a cell's window another lies.
  std::array<std::array<std::uint8_t, kMostCells>, kNoStep + 1> places_{};
};

}  // namespace yomi::solver::life
