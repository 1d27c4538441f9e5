// A position in an arena, and the rules for a move there.
#pragma once

#include "go/hash.hpp"
#include "solver/arena.hpp"
#include "solver/prover.hpp"

namespace yomi::solver {

struct State {
  Cells own = 0;  // the side to play's
  Cells enemy = 0;
  Color toPlay = Color::Black;
  Step ko = kNoStep;        // where the side to play would retake a ko
  std::uint8_t passes = 0;  // just before, in a row, counted up to two

  static State of(const Board& board, const Arena& arena) {
    const Cells banned = board.ko() ? arena.cellsOf(Bitboard::of(*board.ko())) : 0;
    return {arena.cellsOf(board.own()), arena.cellsOf(board.enemy()), board.toPlay(),
            banned == 0 ? kNoStep : static_cast<Step>(std::countr_zero(banned)), 0};
  }

  Cells stones(Color color) const { return color == toPlay ? own : enemy; }
  Cells empty(const Arena& arena) const { return arena.all() & ~(own | enemy); }

  std::uint64_t hash() const {
    const std::uint64_t rest = ko | passes << 8 | static_cast<unsigned>(toPlay) << 16;
    return scramble(scramble(own + kGoldenStep * (rest + 1)) ^ enemy);
  }

  State afterPass() const {
    return {enemy, own, opponent(toPlay), kNoStep, static_cast<std::uint8_t>(passes == 0 ? 1 : 2)};
  }

  // Nothing for a suicide. `cell` must be empty.
  std::optional<State> afterStone(const Arena& arena, Step cell) const {
    const Cells stone = only(cell);
    const Cells around = arena.neighbours(cell);
    const Cells free = empty(arena) & ~stone;
    const Cells besideFree = arena.beside(free);
    const Cells enemyBreath = enemy & (besideFree | arena.rooted(opponent(toPlay)));
    const Cells ownBreath = besideFree | arena.rooted(toPlay);
    // Every chain that the stone doesn't touch had a liberty before, and has it still.
    const Cells captured =
        (around & enemy & ~enemyBreath) == 0 ? 0 : enemy & ~arena.flood(enemyBreath, enemy);
    const bool hasLiberty = (stone & ownBreath) != 0;
    if (captured == 0 && !hasLiberty && (arena.flood(stone, own) & ownBreath) == 0)
      return std::nullopt;
    const bool isKo = captured != 0 && !hasSeveral(captured) && !hasLiberty && (around & own) == 0;
    const Step banned = isKo ? static_cast<Step>(std::countr_zero(captured)) : kNoStep;
    return State{enemy & ~captured, own | stone, opponent(toPlay), banned, 0};
  }

  // Whoever retakes a ko in a given line is taken to have had a threat. Throws IllegalMove.
  State afterGiven(const Arena& arena, Move move) const {
    const Step step = arena.stepOf(move);
    if (step == kPass) return afterPass();
    const auto next = (empty(arena) & only(step)) != 0 ? afterStone(arena, step) : std::nullopt;
    if (!next) throw IllegalMove();
    return *next;
  }
};

}  // namespace yomi::solver
