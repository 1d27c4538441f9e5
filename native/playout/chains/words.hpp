// Sets of 64 cells that can find their k-th, in two ways. A processor is given the faster for it.
#pragma once

#include <cstdint>

#include "playout/chains/cells.hpp"

namespace yomi::chains {

// Packs how many cells come before each of `Parts` parts, in fields of `Bits`. A field is its top
// bit less that number, so adding a place leaves the bit set in the parts that begin by that place.
template <int Parts, int Bits>
struct Offsets {
  static constexpr std::uint64_t kOnes =
      (~std::uint64_t{0} >> (64 - Parts * Bits)) / ((1 << Bits) - 1);
  static constexpr std::uint64_t kOfNone = kOnes << (Bits - 1);

  // What a cell in `part` adds.
  static constexpr std::uint64_t ofOneIn(int part) {
    return -((kOnes << (part * Bits) << Bits) & kOnes);
  }

  // Returns the part that holds `place`, which becomes the place within that part.
  template <bool HasPopcount>
  YOMI_INLINE static Cell descend(std::uint64_t offsets, std::uint64_t& place) {
    const std::uint64_t places = offsets + place * kOnes;
    // The first part always begins by the place.
    const std::uint32_t part = HasPopcount ? std::popcount(places & (kOfNone & (kOfNone - 1)))
                                           : (63 ^ __builtin_clzll(places & kOfNone)) / Bits;
    place = (places >> (part * Bits)) & ((1 << (Bits - 1)) - 1);
    return part;
  }
};

// Where each byte has its k-th bit.
inline constexpr auto kPlacesOfBits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> places{};
  for (unsigned byte = 0; byte < places.size(); ++byte) {
    int k = 0;
    for (unsigned bits = byte; bits != 0; bits &= bits - 1)
      places[byte][k++] = std::countr_zero(bits);
  }
  return places;
}();

// Keeps the offsets of its bytes beside its bits, and looks the byte up.
class TabledWord {
 public:
  static constexpr bool kHasPopcount = false;

  YOMI_INLINE std::uint64_t bits() const { return both_[0]; }
  YOMI_INLINE void change(Cell bit, Cell by) { both_ += kChanges[by + 1][bit]; }

  YOMI_INLINE Cell find(std::uint64_t place) const {
    const Cell first = 8 * ByByte::descend<kHasPopcount>(both_[1], place);
    return first + kPlacesOfBits[(bits() >> first) & 0xFF][place];
  }

 private:
  using ByByte = Offsets<8, 8>;
  using Pair = std::uint64_t __attribute__((vector_size(16)));

  static constexpr auto kChanges = [] {
    std::array<std::array<Pair, 64>, 3> changes{};
    for (std::uint64_t i = 0; i < changes.size(); ++i) {
      const std::uint64_t by = i - 1;
      for (int bit = 0; bit < 64; ++bit)
        changes[i][bit] = Pair{by << bit, by * ByByte::ofOneIn(bit / 8)};
    }
    return changes;
  }();

  Pair both_{0, ByByte::kOfNone};
};

#ifdef __x86_64__

// Needs BMI2's PDEP.
class DepositWord {
 public:
  static constexpr bool kHasPopcount = true;

  YOMI_INLINE std::uint64_t bits() const { return bits_; }
  YOMI_INLINE void change(Cell bit, Cell by) { bits_ ^= static_cast<std::uint64_t>(by & 1) << bit; }

  YOMI_INLINE Cell find(std::uint64_t place) const {
    // The intrinsic could only be inlined into functions that are all declared for BMI2.
    std::uint64_t found = 0;
    asm("pdep %2, %1, %0" : "=r"(found) : "r"(std::uint64_t{1} << place), "rm"(bits_));
    return __builtin_ctzll(found);
  }

 private:
  std::uint64_t bits_ = 0;
};

#endif

}  // namespace yomi::chains
