// The `light` policy: uniform among the legal moves that don't fill an own eye.
#pragma once

#include "playout/chains/draws.hpp"
#include "playout/chains/game.hpp"

namespace yomi::chains {

template <class Word>
class LightPlayer {
  using Lottery = chains::Lottery<Word>;

 public:
  YOMI_INLINE explicit LightPlayer(BoardSize size) : game_(size) {}
  YOMI_INLINE void setUp(const Board& start) { game_.setUp(start); }
  YOMI_INLINE const Stones& stones() const { return game_.board.stones(); }

  // Returns the cell played, or kNowhere for a pass.
  YOMI_INLINE Cell move(Color mover, const Draws& draws) {
    const Lottery& choices = game_.choices.of(mover);
    Cell cell =
        choices.count() == drawnAhead_.among ? drawnAhead_.cell : choices.pickIfAny(draws.first());
    if (cell != kNowhere && !begin(mover, cell)) [[unlikely]]
      cell = redraw(mover, cell, draws);
    if (cell == kNowhere) [[unlikely]] {
      game_.pass(mover);
      drawnAhead_ = {};
      return kNowhere;
    }
    const bool mayCapture = game_.board.anyBeside(cell).has(flag::kBreathless);
    game_.choices.claim(mover, cell);
    const Lottery& replies = game_.choices.of(opponent(mover));
    drawnAhead_ = {replies.pickIfAny(draws.firstOfNextTurn()), replies.count()};
    game_.play(mover, cell, mayCapture);
    return cell;
  }

 private:
  // The reply is drawn before the move is finished, so that it overlaps the move's mispredicted
  // branches. Those can only add to the replies, so the draw holds if their number does.
  struct DrawnAhead {
    Cell cell = kNowhere;
    std::uint32_t among = 0;
  };

  // Begins the move, unless it is a suicide.
  YOMI_INLINE bool begin(Color mover, Cell cell) {
    game_.board.takeLiberty(mover, cell);
    if (!game_.board.isSuicide(mover, cell)) return true;
    game_.board.giveLiberty(cell);
    return false;
  }

  YOMI_INLINE Cell redraw(Color mover, Cell suicide, const Draws& draws) {
    Lottery untried = game_.choices.of(mover);
    untried.strike(suicide);
    for (std::uint32_t attempt = 1; untried.count() > 0; ++attempt) {
      const Cell cell = untried.take(draws.again(attempt));
      if (begin(mover, cell)) return cell;
    }
    return kNowhere;
  }

  Game<CountedChain, Word> game_;
  DrawnAhead drawnAhead_;
};

}  // namespace yomi::chains
