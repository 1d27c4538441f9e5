// A game's turns and their draws, as trial/random.hpp defines them. Every turn needs its first, so
// those are hashed ahead, a vector at a time.
#pragma once

#include <algorithm>
#include <array>

#include "playout/inlining.hpp"
#include "trial/playout.hpp"

namespace yomi::chains {

constexpr std::size_t kMostMoves = std::size_t{kMovesPerPoint} * kMaxSide * kMaxSide;

class Draws {
 public:
  YOMI_INLINE explicit Draws(const Playout& playout)
      : stream_(playout.stream), mostMoves_(kMovesPerPoint * playout.start->size().points()) {
    hashAhead();
    firsts_[0] = stream_.firstDraw;
  }

  YOMI_INLINE std::size_t move() const { return move_; }
  YOMI_INLINE std::uint32_t first() const { return firsts_[move_]; }
  YOMI_INLINE std::uint32_t firstOfNextTurn() const { return firsts_[move_ + 1]; }
  // For attempts from 1 on.
  YOMI_INLINE std::uint32_t again(std::uint32_t attempt) const { return hash(move_, attempt); }

  // Returns false if the game has run out of turns.
  YOMI_INLINE bool endTurn() {
    if (++move_ < hashedUpTo_) [[likely]]
      return true;
    hashAhead();
    return move_ < mostMoves_;
  }

 private:
  static constexpr std::uint32_t kAhead = 64;

  YOMI_INLINE std::uint32_t hash(std::uint32_t move, std::uint32_t attempt) const {
    std::uint32_t draw = stream_.counter + move * TrialStream::kDrawsPerMove + attempt;
    drawFrom(draw, stream_.salt);
    return draw;
  }

  YOMI_INLINE void hashAhead() {
    for (std::uint32_t i = 0; i < kAhead; ++i) firsts_[move_ + i] = hash(move_ + i, 0);
    hashedUpTo_ = std::min(move_ + kAhead - 1, mostMoves_);
  }

  TrialStream stream_;
  std::size_t mostMoves_;
  std::size_t move_ = 0;
  std::size_t hashedUpTo_ = 0;
  std::array<std::uint32_t, kMostMoves + kAhead> firsts_;
};

}  // namespace yomi::chains
