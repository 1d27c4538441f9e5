// Who ends up with each point, summed over a search's games. Any thread may add to it.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <vector>

#include "go/types.hpp"
#include "parallel/threads.hpp"

namespace yomi {

class alignas(kCacheLine) Ownership {
 public:
  // Per point in row-major order: the games in which Black got it, less those in which White did.
  using Counts = std::array<std::int32_t, std::size_t{kMaxSide} * kMaxSide>;

  explicit Ownership(BoardSize size) : sums_(size.points()) {}

  void add(const Counts& counts, std::int64_t games) {
    const std::scoped_lock lock(lock_);
    games_ += games;
    for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i] += counts[i];
  }

  // From 1 (always Black's) to -1, and empty before the first game. Neither this nor forget() may
  // be called during a search.
  std::vector<float> shares() const {
    std::vector<float> result;
    if (games_ == 0) return result;
    result.reserve(sums_.size());
    for (const std::int64_t sum : sums_) {
      result.push_back(static_cast<float>(sum) / static_cast<float>(games_));
    }
    return result;
  }

  void forget() {
    games_ = 0;
    sums_.assign(sums_.size(), 0);
  }

 private:
  SpinLock lock_;
  std::int64_t games_ = 0;  // guarded by `lock_`, as is the next
  std::vector<std::int64_t> sums_;
};

}  // namespace yomi
