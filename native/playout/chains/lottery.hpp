// A set of cells, from which a draw picks the k-th without a loop or a branch.
//
// Beside its bits it keeps running counts, packed so that one subtraction compares k with them all:
// of its six words, and of each word's eight bytes. PDEP could replace the second, but arm64 lacks
// it and Zen 2 takes hundreds of cycles over it.
#pragma once

#include <cstdint>

#include "playout/chains/cells.hpp"
#include "trial/random.hpp"

namespace yomi::chains {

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

// A field of `Bits` for each of `Parts` parts: its sign bit, less the cells before that part.
template <int Parts, int Bits>
struct Offsets {
  static constexpr std::uint64_t kOnes =
      (~std::uint64_t{0} >> (64 - Parts * Bits)) / ((1 << Bits) - 1);
  static constexpr std::uint64_t kSigns = kOnes << (Bits - 1);

  static constexpr std::uint64_t ofOneIn(int part) {
    return -((kOnes << (part * Bits) << Bits) & kOnes);
  }

  // Returns where the field of the part that holds `place` begins, and counts `place` from there.
  YOMI_INLINE static Cell descend(std::uint64_t offsets, std::uint64_t& place) {
    const std::uint64_t places = offsets + place * kOnes;
    const Cell field = 64 - Bits - __builtin_clzll(places & kSigns);
    place = (places >> field) & ((1 << (Bits - 1)) - 1);
    return field;
  }
};

class Lottery {
 public:
  YOMI_INLINE Lottery() { words_.fill(Word{0, ByByte::kSigns}); }

  YOMI_INLINE std::uint32_t count() const { return count_; }
  YOMI_INLINE bool has(Cell cell) const {
    return ((words_[cell >> 6][kBits] >> (cell & 63)) & 1) != 0;
  }

  // By 1 for a cell that isn't in the set, by -1 for one that is, or by 0.
  YOMI_INLINE void change(Cell cell, Cell by) { change({cell >> 6, cell & 63}, by); }
  YOMI_INLINE void insert(Cell cell) { change(cell, 1); }
  YOMI_INLINE void strike(Cell cell) { change(cell, -1); }
  YOMI_INLINE void set(Cell cell, bool isIn) { change(cell, Cell{isIn} - Cell{has(cell)}); }

  // For these three, there must be such a cell.
  YOMI_INLINE Cell at(std::uint32_t place) const { return find(place).cell(); }
  YOMI_INLINE Cell pick(std::uint32_t draw) const { return at(placeFor(draw)); }
  YOMI_INLINE Cell take(std::uint32_t draw) {
    const Position position = find(placeFor(draw));
    change(position, -1);
    return position.cell();
  }

  YOMI_INLINE Cell pickIfAny(std::uint32_t draw) const {
    return count() == 0 ? kNowhere : pick(draw);
  }

 private:
  static constexpr int kWords = (kCellCount + 63) / 64;
  using ByWord = Offsets<kWords, 10>;
  using ByByte = Offsets<8, 8>;

  // 64 cells, and the offsets of their bytes.
  using Word = std::uint64_t __attribute__((vector_size(16)));
  static constexpr int kBits = 0;
  static constexpr int kOffsets = 1;

  struct Position {
    Cell word;
    Cell bit;
    YOMI_INLINE Cell cell() const { return word * 64 + bit; }
  };

  // What a cell adds to the words, when it leaves, stays or comes.
  struct Changes {
    std::array<Word, 64> forBit;
    std::array<std::uint64_t, kWords> forWord;
  };
  static constexpr auto kChanges = [] {
    std::array<Changes, 3> changes{};
    for (std::uint64_t i = 0; i < changes.size(); ++i) {
      const std::uint64_t by = i - 1;
      for (int bit = 0; bit < 64; ++bit)
        changes[i].forBit[bit] = Word{by << bit, by * ByByte::ofOneIn(bit / 8)};
      for (int word = 0; word < kWords; ++word)
        changes[i].forWord[word] = by * ByWord::ofOneIn(word);
    }
    return changes;
  }();

  YOMI_INLINE void change(Position position, Cell by) {
    words_[position.word] += kChanges[by + 1].forBit[position.bit];
    offsets_ += kChanges[by + 1].forWord[position.word];
    count_ += by;
  }

  YOMI_INLINE std::uint32_t placeFor(std::uint32_t draw) const {
    std::uint32_t place = count();
    pickBelow(place, draw);
    return place;
  }

  YOMI_INLINE Position find(std::uint64_t place) const {
    const Cell word = ByWord::descend(offsets_, place) * 13 >> 7;  // a tenth, for up to 59
    const Cell bit = ByByte::descend(words_[word][kOffsets], place);
    return {word, bit + kPlacesOfBits[(words_[word][kBits] >> bit) & 0xFF][place]};
  }

  std::array<Word, kWords> words_;
  std::uint64_t offsets_ = ByWord::kSigns;
  std::uint32_t count_ = 0;
};

}  // namespace yomi::chains
