// Recent evaluations by key, for any thread. A key has one slot, and a newcomer takes it over.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

#include "evaluation/back_end.hpp"
#include "parallel/threads.hpp"

namespace yomi::evaluation {

class Cache {
 public:
  // It grows to `bytes` as it fills.
  explicit Cache(std::size_t bytes)
      : slots_(std::max<std::size_t>(bytes / (sizeof(Slot) + sizeof(Evaluation)), 1)) {}

  std::shared_ptr<const Evaluation> find(std::uint64_t key) {
    Slot& slot = slots_[key % slots_.size()];
    const std::scoped_lock lock(slot.lock);
    return slot.key == key ? slot.evaluation : nullptr;
  }

  void keep(std::uint64_t key, const Evaluation& evaluation) {
    slots_[key % slots_.size()].replace(key, std::make_shared<const Evaluation>(evaluation));
  }

  void clear() {
    for (Slot& slot : slots_) slot.replace(0, nullptr);
  }

 private:
  // It holds a pointer, so that nothing is copied, allocated or freed under its lock.
  struct Slot {
    SpinLock lock;
    std::uint64_t key = 0;  // guarded by `lock`, as is the next
    std::shared_ptr<const Evaluation> evaluation;

    void replace(std::uint64_t newKey, std::shared_ptr<const Evaluation> newEvaluation) {
      const std::scoped_lock held(lock);
      key = newKey;
      evaluation.swap(newEvaluation);
    }
  };

  std::vector<Slot> slots_;
};

}  // namespace yomi::evaluation
