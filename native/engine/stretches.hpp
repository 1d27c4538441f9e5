// The sums of a range of trials, which is cut into stretches. Any thread may add any part of it.
#pragma once

#include <algorithm>
#include <mutex>
#include <stdexcept>
#include <vector>

#include "device/trial_sums.hpp"
#include "parallel/span_queue.hpp"

namespace yomi {

class Stretches {
 public:
  // A new stretch begins at each of `cuts`.
  Stretches(std::size_t count, std::span<const std::size_t> cuts) : sums_(cuts.size() + 1) {
    bounds_.insert(bounds_.end(), cuts.begin(), cuts.end());
    bounds_.push_back(count);
    if (std::ranges::adjacent_find(bounds_, std::greater_equal()) != bounds_.end()) {
      throw std::invalid_argument("each stretch of a range must have a trial");
    }
  }

  // Of the parts of `span` that lie in different stretches.
  std::vector<std::size_t> lengthsIn(SpanQueue::Span span) const {
    std::vector<std::size_t> lengths;
    const std::size_t end = span.first + span.count;
    for (std::size_t i = stretchAt(span.first); bounds_[i] < end; ++i) {
      lengths.push_back(std::min(bounds_[i + 1], end) - std::max(bounds_[i], span.first));
    }
    return lengths;
  }

  // `parts` are the sums of those parts of a span that begins at `first`.
  void add(std::size_t first, std::span<const device::TrialSums> parts) {
    const std::scoped_lock lock(lock_);
    for (std::size_t i = stretchAt(first); const device::TrialSums& part : parts) {
      sums_[i].add(part, std::max(first, bounds_[i]) - bounds_[i]);
      ++i;
    }
  }

  const std::vector<device::TrialSums>& sums() const { return sums_; }

 private:
  std::size_t stretchAt(std::size_t trial) const {
    return std::ranges::upper_bound(bounds_, trial) - bounds_.begin() - 1;
  }

  std::vector<std::size_t> bounds_{0};
  SpinLock lock_;
  std::vector<device::TrialSums> sums_;  // guarded by `lock_`
};

}  // namespace yomi
