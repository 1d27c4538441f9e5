// A trial's draws, as trial/random.hpp defines them. Every turn needs its first, so those are
// hashed ahead, a vector at a time.
#pragma once

#include <array>

#include "playout/inlining.hpp"
#include "trial/random.hpp"

namespace yomi::chains {

class Draws {
 public:
  YOMI_INLINE explicit Draws(TrialStream stream) : stream_(stream) {
    hashAhead();
    firsts_[0] = stream.firstDraw;
  }

  YOMI_INLINE std::uint32_t move() const { return move_; }
  YOMI_INLINE std::uint32_t first() const { return firsts_[move_ % kAhead]; }
  YOMI_INLINE std::uint32_t firstOfNextTurn() const { return firsts_[move_ % kAhead + 1]; }
  // For attempts from 1 on.
  YOMI_INLINE std::uint32_t again(std::uint32_t attempt) const { return hash(move_, attempt); }

  YOMI_INLINE void endTurn() {
    if (++move_ % kAhead == 0) [[unlikely]]
      hashAhead();
  }

 private:
  static constexpr std::uint32_t kAhead = 64;

  YOMI_INLINE std::uint32_t hash(std::uint32_t move, std::uint32_t attempt) const {
    std::uint32_t draw = stream_.counter + move * TrialStream::kDrawsPerMove + attempt;
    drawFrom(draw, stream_.salt);
    return draw;
  }

  YOMI_INLINE void hashAhead() {
    for (std::uint32_t i = 0; i < firsts_.size(); ++i) firsts_[i] = hash(move_ + i, 0);
  }

  TrialStream stream_;
  std::uint32_t move_ = 0;
  std::array<std::uint32_t, kAhead + 1> firsts_;
};

}  // namespace yomi::chains
