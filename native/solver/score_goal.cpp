#include "solver/score_goal.hpp"

#include "solver/benson.hpp"

namespace yomi::solver {

ScoreGoal::ScoreGoal(const Arena& arena, BoardSize size, const State& start, int threshold)
    : Goal(arena, std::nullopt, std::nullopt), threshold_(threshold) {
  for (int kind = 1; kind < (size.width == size.height ? 8 : 4); ++kind) {
    Symmetry image{};
    image[kPass] = kPass;
    bool keepsStart = true;
    forEachCell(arena.all(), [&](Step cell) {
      const Point point = arena.moveOf(cell).point();
      const int x = (kind & 1) != 0 ? size.width - 1 - point.x() : point.x();
      const int y = (kind & 2) != 0 ? size.height - 1 - point.y() : point.y();
      image[cell] = arena.stepOf(Move((kind & 4) != 0 ? Point(y, x) : Point(x, y)));
      for (const Cells marked : {start.own, start.enemy, start.ko < kPass ? only(start.ko) : 0}) {
        if ((marked & only(cell)) != 0 && (marked & only(image[cell])) == 0) keepsStart = false;
      }
    });
    if (keepsStart) symmetries_.push_back(image);
  }
}

// With every stone counted as alive.
int ScoreGoal::areaLead(const State& state) const {
  const Cells empty = state.empty(arena());
  return countOf(arena().flood(state.own, empty)) - countOf(arena().flood(state.enemy, empty));
}

int ScoreGoal::assess(const State& state) const {
  const Arena& arena = this->arena();
  const int needed = state.toPlay == Color::Black ? threshold_ : 1 - threshold_;
  if (state.passes == 2) return areaLead(state) >= needed ? kWin : -kWin;

  const int points = countOf(arena.all());
  const auto secured = [&](Color color) {
    const Safety safety = safetyOf(arena, color, state.stones(color), arena.all());
    return countOf(safety.stones | safety.territory);
  };
  const int own = secured(state.toPlay);
  if (2 * own - points >= needed) return kWin;
  const int enemy = secured(opponent(state.toPlay));
  // After a pass, another would end the game before the dead stones are taken off.
  const bool canEndIt = state.passes == 1 && areaLead(state) >= needed;
  if (!canEndIt && points - 2 * enemy < needed) return -kWin;

  const Cells empty = state.empty(arena);
  const auto strength = [&](Cells stones) {
    return 2 * countOf(stones) - countOf(stones & arena.edge()) +
           2 * countOf(arena.beside(stones) & empty);
  };
  return 3 * (own - enemy) + strength(state.own) - strength(state.enemy);
}

Cells ScoreGoal::favourites(const State& /*state*/) const { return ~arena().edge(); }

// Under superko, two moves are alike only if the whole history is symmetric too.
Cells ScoreGoal::distinctMoves(std::span<const Step> path) const {
  Cells distinct = arena().all();
  for (const Symmetry& image : symmetries_) {
    if (!std::ranges::all_of(path, [&](Step step) { return image[step] == step; })) continue;
    forEachCell(distinct, [&](Step cell) {
      if (image[cell] < cell) distinct &= ~only(cell);
    });
  }
  return distinct;
}

}  // namespace yomi::solver
