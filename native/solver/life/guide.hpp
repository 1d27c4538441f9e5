// A network small enough to ask at every node: which moves to read first, and how the reading is
// likely to go. It steers the search, and no proof rests on it. training/guide.py writes its file.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "solver/life/sight.hpp"

namespace yomi::solver::life {

struct Hunch {
  std::array<float, kPass + 1> logits;  // of the empty cells and a pass
  float winLogit;                       // for the side to play
  float logWork;
};

struct GuideWeights;

class Guide {
 public:
  static constexpr std::string_view kSignature = "YOMIGDE2";
  static std::size_t fileBytes();

  // One that knows nothing.
  Guide();
  // Throws std::invalid_argument unless `file` holds a guide of this shape.
  explicit Guide(std::span<const std::uint8_t> file);

  // With the widest vectors that the processor has.
  Hunch consider(const Sight& sight) const;
  // The same but for rounding, with those that every processor has.
  Hunch considerPortably(const Sight& sight) const;

 private:
  std::shared_ptr<const GuideWeights> weights_;
};

}  // namespace yomi::solver::life
