// A game that also knows where each side would capture, and bans its suicides. A point is judged
// again only when it is enclosed, or a chain beside it falls into atari or gets out.
#pragma once

#include "playout/chains/game.hpp"

namespace yomi::chains {

template <class Word>
class Fights {
  using Lottery = chains::Lottery<Word>;

 public:
  YOMI_INLINE explicit Fights(BoardSize size) : game_(size) {}

  YOMI_INLINE void setUp(const Board& start) {
    game_.setUp(start);
    const Bitboard vacant = start.emptyPoints();
    const Bitboard atStake = (vacant - vacant.adjacent()) | (vacant & start.inAtari().adjacent());
    atStake.forEach([&](Point point) { judge(cellOf(point)); });
  }

  YOMI_INLINE const ChainBoard<SummedChain>& board() const { return game_.board; }
  YOMI_INLINE Choices<Word>& choices() { return game_.choices; }
  YOMI_INLINE const Choices<Word>& choices() const { return game_.choices; }
  YOMI_INLINE Cell ko() const { return game_.ko; }
  // The ko may be among them.
  YOMI_INLINE const Lottery& captures(Color captor) const { return captures_[captor]; }

  YOMI_INLINE bool isInAtari(Color color, Cell cell, Cell step = 0) const {
    const SummedChain chain = board().chainAt(cell, step);
    return both(chain.is(color), chain.isInAtari());
  }

  // How many of its own stones a move would leave in atari. A capture counts as none.
  YOMI_INLINE int sacrificeAt(Color mover, Cell cell) const {
    SummedChain joined = SummedChain::breathless(mover) + board().chainAt(cell);
    if (!both(joined.contacts() < 2, !captures_[mover].has(cell))) return 0;
    std::array<bool, 4> joins;
    YOMI_UNROLL for (int i = 0; i < 4; ++i) {
      const SummedChain chain = board().chainAt(cell, kSides[i]);
      joins[i] = chain.is(mover);
      joined -= SummedChain::contact(cell).where(joins[i]);
      YOMI_UNROLL for (int j = 0; j < i; ++j) {
        joins[i] &= board().headAt(cell, kSides[i]) != board().headAt(cell, kSides[j]);
      }
      joined += (chain - SummedChain::breathless(mover)).where(joins[i]);
    }
    if (!joined.isInAtari()) [[likely]]
      return 0;
    int stones = 1;
    YOMI_UNROLL for (int i = 0; i < 4; ++i) stones += board().sizeAt(cell, kSides[i]) * joins[i];
    return stones;
  }

  YOMI_INLINE void pass(Color mover) { game_.pass(mover); }

  // Plays one of the mover's choices. Returns whether that leaves any chain there in atari.
  YOMI_INLINE bool play(Color mover, Cell cell) {
    const Color enemy = opponent(mover);
    const bool isCapture = captures_[mover].has(cell);
    captures_[mover].set(cell, false);
    captures_[enemy].set(cell, false);
    if (game_.choices.isSuicide(enemy, cell)) game_.choices.ban(enemy, cell, Ban::Suicide, -1);
    game_.board.takeLiberty(mover, cell);
    game_.choices.claim(mover, cell);
    game_.play(mover, cell, isCapture);

    if (isCapture) {
      // The captor's chains may have got out of atari.
      Lottery(captures_[enemy]).forEach([&](Cell liberty) { judge(liberty); });
    }
    bool makesAtari = board().chainAt(cell).isInAtari();
    if (makesAtari) judge(board().chainAt(cell).lastLiberty());
    forEachWhere(
        cell, kSides,
        [&](Cell side) {
          return either(board().isEnclosed(cell, side), isInAtari(enemy, cell, side));
        },
        [&](Cell beside) {
          const bool isStone = !board().isEnclosed(beside);
          makesAtari |= isStone;
          judge(isStone ? board().chainAt(beside).lastLiberty() : beside);
        });
    return makesAtari;
  }

 private:
  static constexpr std::uint32_t dying(Color color) {
    return SummedChain::breathless(color).kind();
  }
  static constexpr std::uint32_t living(Color color) {
    return (SummedChain::breathless(color) + SummedChain::contact(0)).kind();
  }

  // Works out whether a stone of either side on this empty point would capture, or be a suicide.
  YOMI_INLINE void judge(Cell cell) {
    std::uint32_t kinds = 0;
    game_.board.takeLiberty(Color::Black, cell);
    YOMI_UNROLL for (const Cell side : kSides) kinds |= board().chainAt(cell, side).kind();
    game_.board.giveLiberty(cell);
    YOMI_UNROLL for (const Color color : {Color::Black, Color::White}) {
      const std::uint32_t prey = dying(opponent(color));
      const bool isSuicide = both(board().isEnclosed(cell), (kinds & (living(color) | prey)) == 0);
      captures_[color].set(cell, (kinds & prey) != 0);
      game_.choices.ban(color, cell, Ban::Suicide,
                        int{isSuicide} - int{game_.choices.isSuicide(color, cell)});
    }
  }

  Game<SummedChain, Word> game_;
  PerColor<Lottery> captures_;
};

}  // namespace yomi::chains
