// A network that misjudges a local fight does so all over the tree. So each node records how far
// the search below it moved from its own evaluation, and nodes that are alike share what they
// found.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "parallel/threads.hpp"

namespace yomi::search::puct {

// One node's part in that. The node's lock guards it.
class Correction {
 public:
  struct Pool {
    SpinLock lock;
    double errors = 0;  // guarded by `lock`, as is the next
    double weight = 0;
  };

  Correction() = default;
  explicit Correction(std::shared_ptr<Pool> pool) : pool_(std::move(pool)) {}

  // Replaces this node's finding, and returns the mean of all.
  float exchange(float error, float weight) {
    if (!pool_) return 0;
    const std::scoped_lock lock(pool_->lock);
    pool_->errors += double{error} * weight - double{error_} * weight_;
    pool_->weight += double{weight} - weight_;
    error_ = error;
    weight_ = weight;
    return pool_->weight > 0.001 ? static_cast<float>(pool_->errors / pool_->weight) : 0;
  }

 private:
  std::shared_ptr<Pool> pool_;
  float error_ = 0;
  float weight_ = 0;
};

class Corrections {
 public:
  // For any thread.
  Correction join(std::uint64_t likeness) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Correction::Pool>& pool = pools_[likeness];
    if (!pool) pool = std::make_shared<Correction::Pool>();
    return Correction(pool);
  }

  // No search may be running.
  void forgetUnused() {
    std::erase_if(pools_, [](const auto& entry) { return entry.second.use_count() == 1; });
  }

 private:
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::shared_ptr<Correction::Pool>>
      pools_;  // guarded by `mutex_`
};

}  // namespace yomi::search::puct
