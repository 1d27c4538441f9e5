// The visits that a run has left, and the places in the random stream, for any thread to draw on.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "parallel/threads.hpp"

namespace yomi::search {

class alignas(kCacheLine) Budget {
 public:
  // No run may be going on, for these three.
  void allow(std::uint32_t visits) { left_ = visits; }
  std::uint64_t nextIndex() const { return nextIndex_; }
  void skipStreamTo(std::uint64_t index) { nextIndex_ = std::max(nextIndex(), index); }

  // Up to `wanted` visits: a multiple of `unit`, while that many are left.
  int claim(int wanted, int unit = 1) {
    std::uint32_t left = left_.load(std::memory_order_relaxed);
    int count = 0;
    do {
      count = static_cast<int>(std::min<std::uint32_t>(wanted, left));
      if (count > unit) count -= count % unit;
    } while (!left_.compare_exchange_weak(left, left - count, std::memory_order_relaxed));
    return count;
  }

  void giveBack(int visits) { left_.fetch_add(visits, std::memory_order_relaxed); }

  // Returns the first of `count` unused places.
  std::uint64_t takePlaces(int count) {
    return nextIndex_.fetch_add(count, std::memory_order_relaxed);
  }

 private:
  std::atomic<std::uint32_t> left_{0};
  std::atomic<std::uint64_t> nextIndex_{0};
};

}  // namespace yomi::search
