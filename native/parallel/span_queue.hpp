// Deals out a range of indices in spans of any length, and takes back those that were not done.
#pragma once

#include <algorithm>
#include <mutex>
#include <vector>

#include "parallel/threads.hpp"

namespace yomi {

class SpanQueue {
 public:
  struct Span {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  explicit SpanQueue(std::size_t count) {
    if (count > 0) giveBack({0, count});
  }

  std::size_t left() const { return left_.load(std::memory_order_relaxed); }

  // Empty if nothing is left.
  Span take(std::size_t most) {
    const std::scoped_lock lock(lock_);
    if (spans_.empty()) return {};
    Span& rest = spans_.back();
    const Span taken{rest.first, std::min(most, rest.count)};
    rest = {rest.first + taken.count, rest.count - taken.count};
    if (rest.count == 0) spans_.pop_back();
    left_ -= taken.count;
    return taken;
  }

  void giveBack(Span span) {
    const std::scoped_lock lock(lock_);
    spans_.push_back(span);
    left_ += span.count;
  }

 private:
  SpinLock lock_;
  std::vector<Span> spans_;  // guarded by `lock_`
  std::atomic<std::size_t> left_{0};
};

}  // namespace yomi
