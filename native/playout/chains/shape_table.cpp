#include "playout/chains/shape_table.hpp"

#include <span>
#include <vector>

#include "trial/shapes.hpp"

namespace yomi::chains {
namespace {

std::vector<int> contentsFitting(char symbol, Color mover) {
  const Content own = stoneOf(mover);
  const Content enemy = stoneOf(opponent(mover));
  if (symbol == 'X') return {own};
  if (symbol == 'O') return {enemy};
  if (symbol == 'x') return {kEmpty, enemy, kEdge};
  if (symbol == 'o') return {kEmpty, own, kEdge};
  if (symbol == '#') return {kEdge};
  if (symbol == '?') return {kEmpty, own, enemy, kEdge};
  return {kEmpty};
}

std::vector<int> columnsFitting(const Shape& shape, int x, Color mover) {
  std::vector<int> columns;
  for (const int above : contentsFitting(shape[x], mover)) {
    for (const int level : contentsFitting(shape[x + 3], mover)) {
      for (const int below : contentsFitting(shape[x + 6], mover)) {
        columns.push_back(ShapeTable::columnOf(above, level, below));
      }
    }
  }
  return columns;
}

}  // namespace

ShapeTable::ShapeTable(Color mover) {
  for (const Shape& shape : std::span(kShapes.shapes).first(kShapes.count)) {
    std::uint16_t middles = 0;
    for (const int middle : columnsFitting(shape, 1, mover)) middles |= 1U << middle;
    const std::vector<int> rights = columnsFitting(shape, 2, mover);
    for (const int left : columnsFitting(shape, 0, mover)) {
      for (const int right : rights) middles_[left][right] |= middles;
    }
  }
}

const ShapeTable& ShapeTable::of(Color mover) {
  static const std::array tables{ShapeTable(Color::Black), ShapeTable(Color::White)};
  return tables[static_cast<int>(mover)];
}

}  // namespace yomi::chains
