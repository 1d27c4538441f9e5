// One thread's sense of which moves to try first.
#pragma once

#include <algorithm>

#include "solver/goal.hpp"

namespace yomi::solver {

// Hands its moves out best first. It sorts as it goes, since most nodes need only one.
class MoveList {
 public:
  void add(Step step, int merit) { moves_[size_++] = merit * 128 + step; }
  bool isEmpty() const { return size_ == 0; }

  Step takeBest() {
    int* const best = std::max_element(moves_.data(), moves_.data() + size_);
    const auto step = static_cast<Step>(*best & 127);
    *best = moves_[--size_];
    return step;
  }

 private:
  std::array<int, kMostCells + 1> moves_;
  int size_ = 0;
};

// Remembers the moves that have refuted others: overall, and in reply to each move.
class MoveHistory {
 public:
  // From 0 to 63.
  int merit(Color mover, Step last, Step step) const {
    const auto side = static_cast<int>(mover);
    return (overall_[side][step] + replies_[side][last][step] + 2 * kMost) * 15 / kMost;
  }

  void record(Color mover, Step last, Step step, int bonus) {
    const auto side = static_cast<int>(mover);
    for (std::int16_t* score : {&overall_[side][step], &replies_[side][last][step]}) {
      *score += bonus - *score * std::abs(bonus) / kMost;
    }
  }

 private:
  static constexpr int kMost = 4096;
  using Scores = std::array<std::int16_t, kPass + 1>;

  std::array<Scores, 2> overall_{};
  std::array<std::array<Scores, kNoStep + 1>, 2> replies_{};
};

}  // namespace yomi::solver
