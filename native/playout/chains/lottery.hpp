// A set of cells, from which a draw picks the k-th without a loop or a branch.
#pragma once

#include "playout/chains/words.hpp"
#include "trial/random.hpp"

namespace yomi::chains {

template <class Word>
class Lottery {
 public:
  YOMI_INLINE std::uint32_t count() const { return count_; }
  YOMI_INLINE bool has(Cell cell) const {
    return ((words_[cell >> 6].bits() >> (cell & 63)) & 1) != 0;
  }

  // By 1 for a cell that isn't in the set, by -1 for one that is, or by 0.
  YOMI_INLINE void change(Cell cell, Cell by) { change({cell >> 6, cell & 63}, by); }
  YOMI_INLINE void insert(Cell cell) { change(cell, 1); }
  YOMI_INLINE void strike(Cell cell) { change(cell, -1); }
  YOMI_INLINE void set(Cell cell, bool isIn) { change(cell, Cell{isIn} - Cell{has(cell)}); }

  // For these two, there must be a cell.
  YOMI_INLINE Cell pick(std::uint32_t draw) const { return find(placeFor(draw)).cell(); }
  YOMI_INLINE Cell take(std::uint32_t draw) {
    const Position position = find(placeFor(draw));
    change(position, -1);
    return position.cell();
  }

  YOMI_INLINE Cell pickIfAny(std::uint32_t draw) const {
    return count() == 0 ? kNowhere : pick(draw);
  }

  template <class Visit>
  YOMI_INLINE void forEach(Visit visit) const {
    for (Cell word = 0; word < kWords; ++word) {
      for (std::uint64_t bits = words_[word].bits(); bits != 0; bits &= bits - 1) {
        visit(Position{word, std::countr_zero(bits)}.cell());
      }
    }
  }

 private:
  static constexpr int kWords = (kCellCount + 63) / 64;
  using ByWord = Offsets<kWords, 10>;

  static constexpr auto kOffsetsOfOne = [] {
    std::array<std::uint64_t, kWords> offsets{};
    for (int word = 0; word < kWords; ++word) offsets[word] = ByWord::ofOneIn(word);
    return offsets;
  }();

  struct Position {
    Cell word;
    Cell bit;
    YOMI_INLINE Cell cell() const { return word * 64 + bit; }
  };

  YOMI_INLINE void change(Position position, Cell by) {
    words_[position.word].change(position.bit, by);
    offsets_ += by * kOffsetsOfOne[position.word];
    count_ += by;
  }

  YOMI_INLINE std::uint32_t placeFor(std::uint32_t draw) const {
    std::uint32_t place = count();
    pickBelow(place, draw);
    return place;
  }

  YOMI_INLINE Position find(std::uint64_t place) const {
    const Cell word = ByWord::descend<Word::kHasPopcount>(offsets_, place);
    return {word, words_[word].find(place)};
  }

  std::array<Word, kWords> words_;
  std::uint64_t offsets_ = ByWord::kOfNone;
  std::uint32_t count_ = 0;
};

}  // namespace yomi::chains
