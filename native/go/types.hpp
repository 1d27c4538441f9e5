// The small values that everything else is written in.
#pragma once

#include <algorithm>
#include <cstdint>

namespace yomi {

enum class Color : std::uint8_t { Black, White };

constexpr Color opponent(Color color) {
  return color == Color::Black ? Color::White : Color::Black;
}

constexpr int kMinSide = 2;
constexpr int kMaxSide = 19;

// An intersection, counted from the top left. Its index is its bit's place in a Bitboard.
class Point {
 public:
  static constexpr int kRowStride = 32;
  static constexpr int kIndexCount = kMaxSide * kRowStride;

  Point() = default;  // Left unset, like an int, so that arrays of points cost nothing to make.
  constexpr Point(int x, int y) : index_(static_cast<std::uint16_t>(y * kRowStride + x)) {}

  constexpr int x() const { return index_ % kRowStride; }
  constexpr int y() const { return index_ / kRowStride; }
  constexpr int index() const { return index_; }
  constexpr bool operator==(const Point&) const = default;

 private:
  std::uint16_t index_;
};

// A stone played on a point, or a pass.
class Move {
 public:
  static constexpr int kIndexCount = Point::kIndexCount + 1;

  static constexpr Move pass() { return {}; }
  constexpr Move() = default;
  constexpr explicit Move(Point point) : index_(static_cast<std::uint16_t>(point.index())) {}

  constexpr bool isPass() const { return index_ == kPassIndex; }
  constexpr Point point() const { return {index_ % Point::kRowStride, index_ / Point::kRowStride}; }
  constexpr int index() const { return index_; }
  constexpr bool operator==(const Move&) const = default;

 private:
  static constexpr std::uint16_t kPassIndex = Point::kIndexCount;
  std::uint16_t index_ = kPassIndex;
};

struct BoardSize {
  int width = 0;
  int height = 0;

  constexpr int points() const { return width * height; }
  constexpr bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
  constexpr bool operator==(const BoardSize&) const = default;

  // The point's place in row-major order.
  constexpr int placeOf(Point point) const { return point.y() * width + point.x(); }

  // How far the point is from the nearest edge: 0 on the first line.
  constexpr int lineOf(Point point) const {
    return std::min({point.x(), point.y(), width - 1 - point.x(), height - 1 - point.y()});
  }

  template <class Visit>
  constexpr void forEachNeighbour(Point point, Visit visit) const {
    const int x = point.x();
    const int y = point.y();
    if (y > 0) visit(Point(x, y - 1));
    if (x > 0) visit(Point(x - 1, y));
    if (x + 1 < width) visit(Point(x + 1, y));
    if (y + 1 < height) visit(Point(x, y + 1));
  }
};

}  // namespace yomi
