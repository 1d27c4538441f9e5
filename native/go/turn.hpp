#pragma once

#include "go/types.hpp"

namespace yomi {

// One of the eight ways to mirror and transpose a board.
class Turn {
 public:
  // A symmetry is a sum of these. The mirrors come first.
  static constexpr int kMirrorX = 1;
  static constexpr int kMirrorY = 2;
  static constexpr int kTranspose = 4;

  Turn(BoardSize size, int symmetry) : size_(size), symmetry_(symmetry) {}

  BoardSize size() const { return transposes() ? BoardSize{size_.height, size_.width} : size_; }

  int placeOf(Point point) const {
    const int x = (symmetry_ & kMirrorX) != 0 ? size_.width - 1 - point.x() : point.x();
    const int y = (symmetry_ & kMirrorY) != 0 ? size_.height - 1 - point.y() : point.y();
    return size().placeOf(transposes() ? Point(y, x) : Point(x, y));
  }

 private:
  bool transposes() const { return (symmetry_ & kTranspose) != 0; }

  BoardSize size_;
  int symmetry_;
};

}  // namespace yomi
