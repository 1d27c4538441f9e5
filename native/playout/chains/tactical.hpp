// The `tactical` policy: answer an atari, make a local shape, capture, or else play anywhere, and
// stay out of self-atari.
#pragma once

#include <span>

#include "playout/chains/draws.hpp"
#include "playout/chains/fights.hpp"
#include "playout/chains/shape_table.hpp"
#include "trial/policy.hpp"

namespace yomi::chains {

template <class Word>
class TacticalPlayer {
  using Lottery = chains::Lottery<Word>;

 public:
  YOMI_INLINE explicit TacticalPlayer(BoardSize size) : fights_(size) {
    for (const Color color : {Color::Black, Color::White}) shapes_[color] = &ShapeTable::of(color);
  }

  YOMI_INLINE void setUp(const Board& start) {
    fights_.setUp(start);
    if (const std::optional<Point> stone = start.lastStone()) lastStone_ = cellOf(*stone);
    mayHaveAtari_ = lastStone_ != kNowhere;
  }

  YOMI_INLINE const Stones& stones() const { return fights_.board().stones(); }

  // Returns the cell played, or kNowhere for a pass.
  YOMI_INLINE Cell move(Color mover, const Draws& draws) {
    lastStone_ = choose(mover, draws);
    if (lastStone_ == kNowhere) fights_.pass(mover);
    mayHaveAtari_ = lastStone_ != kNowhere && fights_.play(mover, lastStone_);
    return lastStone_;
  }

 private:
  YOMI_INLINE Cell choose(Color mover, const Draws& draws) {
    const Lottery& open = fights_.choices().of(mover);
    std::array<std::uint16_t, kCellCount> turnedDown;
    std::uint32_t attempt = 0;
    std::uint32_t draw = draws.first();
    Cell chosen = kNowhere;
    while (open.count() > 0) {
      const Cell urgent = urgentMove(mover, draw);
      const Cell drawn = urgent != kNowhere ? urgent : open.pick(draw);
      const int throwIn = urgent == kNowhere ? 1 : 0;
      if (fights_.sacrificeAt(mover, drawn) <= throwIn) [[likely]] {
        chosen = drawn;
        break;
      }
      fights_.choices().ban(mover, drawn, Ban::ThisTurn, 1);
      turnedDown[attempt++] = static_cast<std::uint16_t>(drawn);
      draw = draws.again(attempt);
    }
    const auto selfAtaris = std::span(turnedDown).first(attempt);
    for (const Cell cell : selfAtaris) fights_.choices().ban(mover, cell, Ban::ThisTurn, -1);
    return chosen != kNowhere ? chosen : lastResort(mover, selfAtaris, draw);
  }

  // A sacrifice that may kill by nakade.
  YOMI_INLINE Cell lastResort(Color mover, std::span<const std::uint16_t> selfAtaris,
                              std::uint32_t draw) const {
    Lottery small;
    for (const Cell cell : selfAtaris) {
      if (fights_.sacrificeAt(mover, cell) <= tactical::kLargestSacrifice) small.insert(cell);
    }
    return small.pickIfAny(draw);
  }

  YOMI_INLINE Cell urgentMove(Color mover, std::uint32_t draw) const {
    Cell cell = kNowhere;
    if (mayHaveAtari_ && (draw & tactical::kAnswerAtariBits) != 0)
      cell = atariAnswers(mover).pickIfAny(draw);
    if (cell == kNowhere && lastStone_ != kNowhere) cell = shape(mover, draw);
    if (cell == kNowhere) cell = capture(mover, draw);
    return cell;
  }

  // Capturing the last stone, or saving a chain beside it by running or by capturing a neighbour.
  YOMI_INLINE Lottery atariAnswers(Color mover) const {
    Lottery answers;
    const auto addLiberty = [&](Cell stone) {
      const Cell liberty = fights_.board().chainAt(stone).lastLiberty();
      answers.set(liberty, fights_.choices().has(mover, liberty));
    };
    const auto addPreyBeside = [&](Cell stone) {
      forEachWhere(
          stone, kSides, [&](Cell side) { return fights_.isInAtari(opponent(mover), stone, side); },
          addLiberty);
    };
    if (fights_.isInAtari(opponent(mover), lastStone_)) addLiberty(lastStone_);
    forEachWhere(
        lastStone_, kSides, [&](Cell side) { return fights_.isInAtari(mover, lastStone_, side); },
        [&](Cell stone) {
          addLiberty(stone);
          if (fights_.captures(mover).count() > 0)
            fights_.board().forEachStone(stone, addPreyBeside);
        });
    return answers;
  }

  YOMI_INLINE Cell shape(Color mover, std::uint32_t draw) const {
    unsigned open = 0;
    YOMI_UNROLL for (int i = kAround.size() - 1; i >= 0; --i) {
      open = 2 * open + unsigned{fights_.choices().has(mover, lastStone_, kAround[i])};
    }
    const unsigned shapes = shapes_[mover]->around(stones(), lastStone_) & open;
    if (!both(shapes != 0, (draw & tactical::kShapeBits) != 0)) return kNowhere;
    std::uint32_t place = std::popcount(shapes);
    pickBelow(place, draw);
    return lastStone_ + kAround[kPlacesOfBits[shapes][place]];
  }

  YOMI_INLINE Cell capture(Color mover, std::uint32_t draw) const {
    const Lottery& captures = fights_.captures(mover);
    if (!both(captures.count() > 0, (draw & tactical::kCaptureBits) != 0)) return kNowhere;
    if (fights_.ko() == kNowhere) return captures.pick(draw);
    Lottery others = captures;
    others.set(fights_.ko(), false);
    return others.pickIfAny(draw);
  }

  Fights<Word> fights_;
  PerColor<const ShapeTable*> shapes_;
  Cell lastStone_ = kNowhere;
  bool mayHaveAtari_ = false;  // at the last stone, or beside it
};

}  // namespace yomi::chains
