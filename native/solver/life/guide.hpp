// A network small enough to ask at every node: which moves to read first, and how the reading is
// likely to go. It steers the search, and no proof rests on it. training/guide.py writes its file.
#pragma once

#include <span>
#include <string_view>

#include "solver/life/sight.hpp"

namespace yomi::solver::life {

// As wide as every processor's vectors. Shorts are in two's complement, so that any sum is defined.
using Shorts = std::uint16_t __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));

struct Hunch {
  std::array<float, kPass + 1> logits;  // of the empty cells and a pass
  float winLogit;                       // for the side to play
  float logWork;
};

class Guide {
 public:
  static constexpr std::string_view kSignature = "YOMIGDE1";
  static constexpr std::size_t fileBytes() { return kSignature.size() + 2 * sizeof(Weights); }

  // One that knows nothing.
  Guide();
  // Throws std::invalid_argument unless `file` holds a guide of this shape.
  explicit Guide(std::span<const std::uint8_t> file);

  Hunch consider(const Sight& sight) const;

 private:
  static constexpr int kWidth = 32;
  using Row = std::array<Shorts, kWidth / 8>;
  using Vector = std::array<Floats, kWidth / 4>;
  using Outputs = std::array<Floats, kWidth / 4 + 1>;

  struct Weights {
    std::array<std::array<Row, kCodes>, kCellInputs> cell;
    std::array<std::array<Vector, kCodes>, kWholeInputs> whole;
    std::array<Vector, kWidth> mixing;
    // What to look for in a cell; then passing, winning and work. The last row is the biases.
    std::array<Outputs, kWidth + 1> head;
  };

  std::vector<Weights> bySide_;  // the attacker's first
};

}  // namespace yomi::solver::life
