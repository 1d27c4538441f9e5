// The 3x3 shapes that the tactical policy answers with. They are part of that policy's definition,
// so they never change; other shapes need a new policy version.
//
// The families (hane, cut, edge) are those described for MoGo by Gelly, Wang, Munos and Teytaud.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "go/board.hpp"

namespace yomi {

//   *  the move      X  a stone of the mover     x  anything but that     .  empty
//   ?  anything      O  a stone of the enemy     o  anything but that     #  off the board
struct ShapeDiagram {
  std::string_view cells;
  bool forEitherColor;
};

// clang-format off
constexpr std::array<ShapeDiagram, 13> kShapeDiagrams{{
    {"XOX"  // hane that encloses
     ".*."
     "???", true},
    {"XO."  // hane that leaves no cut
     ".*."
     "?.?", true},
    {"XO?"  // bend
     "X*."
     "?.?", true},
    {"XOO"  // hane at the head of two
     ".*."
     "?.?", false},
    {"XO?"  // cut with no enemy stone behind it
     "O*o"
     "?o?", true},
    {"XO?"  // cut backed by an own stone
     "O*X"
     "???", true},
    {"XO?"  // cut into a shut point, which only pays when it captures
     "O*O"
     "?O?", true},
    {"?X?"  // push through a jump
     "O*O"
     "ooo", true},
    {"X.?"  // chase along the edge
     "O*?"
     "###", true},
    {"?X?"  // block on the edge
     "x*O"
     "###", true},
    {"?XO"  // descend to the edge
     "?*?"
     "###", false},
    {"?OX"  // hane on the edge
     "?*o"
     "###", false},
    {"?OX"  // cut on the edge
     "X*O"
     "###", false},
}};
// clang-format on

// One way up of a diagram, for one colour: its nine cells, row by row.
using Shape = std::array<char, 9>;

struct ShapeList {
  std::array<Shape, kShapeDiagrams.size() * 16> shapes{};
  std::size_t count = 0;

  constexpr void addOnce(const Shape& shape) {
    for (std::size_t i = 0; i < count; ++i) {
      if (shapes[i] == shape) return;
    }
    shapes[count++] = shape;
  }
};

constexpr char withColorsSwapped(char cell) {
  constexpr std::string_view kFrom = "XOxo";
  constexpr std::string_view kTo = "OXox";
  return kFrom.find(cell) == std::string_view::npos ? cell : kTo[kFrom.find(cell)];
}

constexpr Shape orient(std::string_view cells, int symmetry, bool swapColors) {
  Shape shape{};
  for (int cell = 0; cell < 9; ++cell) {
    const int x = (symmetry & 1) != 0 ? 2 - cell % 3 : cell % 3;
    const int y = (symmetry & 2) != 0 ? 2 - cell / 3 : cell / 3;
    const char symbol = cells[(symmetry & 4) != 0 ? x * 3 + y : y * 3 + x];
    shape[cell] = swapColors ? withColorsSwapped(symbol) : symbol;
  }
  return shape;
}

// Every distinct rotation, reflection and colouring of the diagrams.
constexpr ShapeList kShapes = [] {
  ShapeList list;
  for (const ShapeDiagram& diagram : kShapeDiagrams) {
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      list.addOnce(orient(diagram.cells, symmetry, false));
      if (diagram.forEitherColor) list.addOnce(orient(diagram.cells, symmetry, true));
    }
  }
  return list;
}();

// Whether the side to move would make one of the shapes by playing on `point`.
bool makesShape(const Board& board, Point point);

}  // namespace yomi
