// A chain's colour and liberties in one word, which an addition keeps up to date.
//
// A liberty counts once for each stone that touches it. The number of such contacts is kept less
// one, so that losing the last borrows from the flags above it. That sets them without a test, and
// one OR of four words then tells of all a point's neighbours.
//
// A word of 64 bits also sums the contacts' cells, and their squares. The chain is in atari just
// when their variance is zero.
#pragma once

#include <cstdint>

#include "playout/chains/cells.hpp"

namespace yomi::chains {

// A borrow sets kBreathless, and runs on up to the chain's own Lives flag, which it clears.
namespace flag {

constexpr std::uint32_t kBreathless = 1 << 10;  // above the 684 contacts that a board has room for
constexpr std::uint32_t kBlackLives = 1 << 11;  // and so also set once a white chain is breathless
constexpr std::uint32_t kWhiteLives = 1 << 12;
constexpr std::uint32_t kBlack = 1 << 13;
constexpr std::uint32_t kWhite = 1 << 14;

}  // namespace flag

template <class Word>
class Chain {
  static constexpr bool kHasSums = sizeof(Word) == 8;

 public:
  Chain() = default;

  // An empty point has just the contacts that a stone there would add to its chain.
  static constexpr Chain nothing() { return Chain(0); }
  static constexpr Chain breathless(Color color) {
    return Chain(colorFlag(color) +
                 (color == Color::Black ? flag::kBlackLives : flag::kWhiteLives) - 1);
  }
  // To a stone of `mover`, the edge is as much help as an enemy that lives.
  static constexpr Chain edgeFor(Color mover) {
    return Chain((mover == Color::Black ? 0 : flag::kBlackLives) + kSides.size());
  }
  static constexpr Chain contact(Cell liberty) {
    const auto place = static_cast<std::uint64_t>(liberty);
    return Chain(kHasSums ? 1 + ((place + ((place * place) << kSumBits)) << kSumShift) : 1);
  }

  constexpr Chain operator+(Chain other) const { return Chain(bits_ + other.bits_); }
  constexpr Chain operator-(Chain other) const { return Chain(bits_ - other.bits_); }
  constexpr Chain operator|(Chain other) const { return Chain(bits_ | other.bits_); }
  constexpr Chain operator&(Chain other) const { return Chain(bits_ & other.bits_); }
  constexpr void operator+=(Chain other) { bits_ += other.bits_; }
  constexpr void operator-=(Chain other) { bits_ -= other.bits_; }
  constexpr bool operator==(const Chain&) const = default;

  // Itself, or nothing to add.
  constexpr Chain where(bool condition) const { return Chain(bits_ & -Word{condition}); }

  constexpr bool has(std::uint32_t flag) const { return (bits_ & flag) != 0; }
  constexpr Chain only(std::uint32_t flag) const { return Chain(bits_ & flag); }
  constexpr Chain operator~() const { return Chain(~bits_); }
  constexpr bool is(Color color) const { return has(colorFlag(color)); }
  constexpr std::uint32_t flagOf(Color color) const { return bits_ & colorFlag(color); }
  constexpr std::uint32_t contacts() const { return (bits_ + 1) & (flag::kBreathless - 1); }

  // A bit of its own for each colour with and without liberties, so that kinds can be gathered.
  constexpr std::uint32_t kind() const { return 1U << ((bits_ / flag::kBreathless) & 31); }

  // One liberty or none.
  constexpr bool isInAtari() const requires kHasSums {
    return contacts() * (bits_ >> (kSumShift + kSumBits)) == std::uint64_t{sum()} * sum();
  }
  constexpr Cell lastLiberty() const requires kHasSums { return sum() / contacts(); }

 private:
  static constexpr int kSumShift = 15;
  static constexpr int kSumBits = 19;

  static constexpr Word colorFlag(Color color) {
    return color == Color::Black ? flag::kBlack : flag::kWhite;
  }

  constexpr explicit Chain(Word bits) : bits_(bits) {}
  constexpr std::uint32_t sum() const { return (bits_ >> kSumShift) & ((1 << kSumBits) - 1); }

  Word bits_;
};

using CountedChain = Chain<std::uint32_t>;
using SummedChain = Chain<std::uint64_t>;

}  // namespace yomi::chains
