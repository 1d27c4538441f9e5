#include "tests/trial/reference_playout.hpp"

#include <algorithm>
#include <cstdlib>

#include "tests/go/reference_board.hpp"
#include "trial/count.hpp"
#include "trial/shapes.hpp"

namespace yomi::reference {
namespace {

using Points = std::vector<Point>;

// The draws of one turn.
class Draws {
 public:
  Draws(TrialStream stream, int move) : stream_(stream), move_(move) {}

  std::uint32_t next() {
    const std::uint32_t attempt = attempts_++;
    if (move_ == 0 && attempt == 0) return stream_.firstDraw;
    std::uint32_t draw = stream_.counter + move_ * TrialStream::kDrawsPerMove + attempt;
    drawFrom(draw, stream_.salt);
    return draw;
  }

 private:
  TrialStream stream_;
  std::uint32_t move_;
  std::uint32_t attempts_ = 0;
};

Point pick(const Points& choices, std::uint32_t draw) {
  auto place = static_cast<std::uint32_t>(choices.size());
  pickBelow(place, draw);
  return choices[place];
}

template <class Test>
Points keep(Points points, Test test) {
  std::erase_if(points, [&](Point point) { return !test(point); });
  return points;
}

bool contains(const Points& points, Point point) {
  return std::ranges::find(points, point) != points.end();
}

Points candidates(const Position& position) {
  return keep(position.allPoints(), [&](Point point) {
    return position.at(point) == Cell::Empty && position.ko != point && !position.isOwnEye(point);
  });
}

Position lightTurn(const Position& position, Draws draws) {
  for (Points choices = candidates(position); !choices.empty();) {
    const Point point = pick(choices, draws.next());
    if (const std::optional<Position> next = position.after(point)) return *next;
    std::erase(choices, point);
  }
  return position.afterPass();
}

bool cellFits(char symbol, Cell cell, const Position& position) {
  switch (symbol) {
    case 'X':
      return cell == position.mover;
    case 'O':
      return cell == position.waiter();
    case 'x':
      return cell != position.mover;
    case 'o':
      return cell != position.waiter();
    case '.':
      return cell == Cell::Empty;
    case '#':
      return cell == Cell::OffBoard;
    default:
      return true;
  }
}

bool isLocalShape(const Position& position, Point point) {
  if (!position.lastStone || std::abs(point.x() - position.lastStone->x()) > 1 ||
      std::abs(point.y() - position.lastStone->y()) > 1) {
    return false;
  }
  return std::ranges::any_of(
      std::span(kShapes.shapes).first(kShapes.count), [&](const Shape& shape) {
        for (int i = 0; i < 9; ++i) {
          const Cell cell = position.at(point.x() + i % 3 - 1, point.y() + i / 3 - 1);
          if (!cellFits(shape[i], cell, position)) return false;
        }
        return true;
      });
}

bool isInAtari(const Position& position, Point point, Cell color) {
  return position.at(point) == color && position.liberties(point).size() == 1;
}

// Capturing the last stone, or saving a chain beside it by running or by capturing a neighbour.
Points atariAnswers(const Position& position) {
  Points answers;
  if (!position.lastStone) return answers;
  const auto addLibertyIfInAtari = [&](Point stone, Cell color) {
    if (!isInAtari(position, stone, color)) return false;
    answers.push_back(position.liberties(stone).front());
    return true;
  };
  addLibertyIfInAtari(*position.lastStone, position.waiter());
  for (const Point stone : position.neighbours(*position.lastStone)) {
    if (!addLibertyIfInAtari(stone, position.mover)) continue;
    for (const Point beside : position.region(stone).border) {
      addLibertyIfInAtari(beside, position.waiter());
    }
  }
  return answers;
}

bool captures(const Position& position, Point point) {
  return std::ranges::any_of(position.neighbours(point), [&](Point beside) {
    return isInAtari(position, beside, position.waiter());
  });
}

Points urgentMoves(const Position& position, const Points& open, std::uint32_t draw) {
  Points urgent;
  if ((draw & tactical::kAnswerAtariBits) != 0) {
    const Points answers = atariAnswers(position);
    urgent = keep(open, [&](Point point) { return contains(answers, point); });
  }
  if (urgent.empty() && (draw & tactical::kShapeBits) != 0) {
    urgent = keep(open, [&](Point point) { return isLocalShape(position, point); });
  }
  if (urgent.empty() && (draw & tactical::kCaptureBits) != 0) {
    urgent = keep(open, [&](Point point) { return captures(position, point); });
  }
  return urgent;
}

bool isLegal(const Position& position, Point point) {
  const auto isEmpty = [&](Point beside) { return position.at(beside) == Cell::Empty; };
  return std::ranges::any_of(position.neighbours(point), isEmpty) || position.after(point);
}

Position tacticalTurn(const Position& position, Draws draws) {
  Points legal = keep(candidates(position), [&](Point point) { return isLegal(position, point); });
  Points open = legal;
  while (!legal.empty()) {
    const std::uint32_t draw = draws.next();
    const Points urgent = urgentMoves(position, open, draw);
    const Points& ordinary = open.empty() ? legal : open;
    const Point point = pick(urgent.empty() ? ordinary : urgent, draw);

    Position next = position.after(point).value();
    if (captures(position, point) || next.liberties(point).size() > 1) return next;
    const std::size_t stones = next.region(point).points.size();
    if (stones > tactical::kLargestSacrifice) {
      std::erase(legal, point);
    } else if (open.empty() || (stones == 1 && urgent.empty())) {
      return next;
    }
    std::erase(open, point);
  }
  return position.afterPass();
}

}  // namespace

PlayoutDetail playOut(Policy policy, const Playout& playout) {
  Position position(*playout.start);
  PlayoutDetail detail;
  for (int passes = 0; passes < 2 && detail.moves < kMovesPerPoint * position.size.points();) {
    Bitboard& firstByMover =
        position.mover == Cell::Black ? detail.firstByBlack : detail.firstByWhite;
    const Draws draws(playout.stream, detail.moves++);
    position = policy == Policy::Light ? lightTurn(position, draws) : tacticalTurn(position, draws);
    passes = position.lastStone ? 0 : passes + 1;
    if (position.lastStone &&
        !(detail.firstByBlack | detail.firstByWhite).has(*position.lastStone)) {
      firstByMover.add(*position.lastStone);
    }
  }
  detail.areas = {position.areaOf(Cell::Black), position.areaOf(Cell::White)};
  return detail;
}

void playBatch(const PlayoutBatch& batch) {
  for (std::size_t i = 0; i < batch.playouts.size(); ++i) {
    const PlayoutDetail detail = playOut(batch.policy, batch.playouts[i]);
    batch.scores[i] =
        static_cast<std::int16_t>(countOf(*batch.playouts[i].start, detail.areas, batch.rules));
    if (!batch.details.empty()) batch.details[i] = detail;
  }
}

}  // namespace yomi::reference
