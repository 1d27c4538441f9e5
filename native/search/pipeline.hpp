// Makes a parallel search reproducible. The tree changes in one fixed order (gather until the ring
// is full, back up the oldest, gather again), whichever thread does it and however the time is
// sliced. Only the evaluations overlap, and they don't touch the tree.
#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include "parallel/threads.hpp"

namespace yomi::search {

template <class Tree>
class Pipeline {
 public:
  std::uint32_t visitsInFlight() const {
    std::size_t visits = 0;
    for (std::size_t i = backedUp_; i < gathered_; ++i) visits += slot(i).batch.leaves.size();
    return static_cast<std::uint32_t>(visits);
  }

  // One thread's work for a slice. `gather(batch)` fills a batch, or returns false if none is due.
  template <class Gather>
  void work(Tree& tree, typename Tree::Evaluator& evaluator, const Slice& slice, Gather gather) {
    while (!slice.isOver()) {
      std::unique_lock lock(turn_);
      if (gathered_ - backedUp_ < kDepth && gather(slot(gathered_).batch)) {
        Slot& mine = slot(gathered_++);
        lock.unlock();
        mine.batch.evaluate(evaluator);
        mine.isEvaluated.store(true, std::memory_order_release);
      } else if (backedUp_ == gathered_) {
        return;
      } else if (!backUpOldest(tree)) {
        lock.unlock();
        std::this_thread::yield();
      }
    }
  }

  // Between slices, every batch in the ring has been evaluated.
  void drain(Tree& tree) {
    while (backedUp_ < gathered_ && backUpOldest(tree)) {
    }
  }

 private:
  // Part of the result, so it can't follow the thread count. More threads than this gain nothing.
  static constexpr std::size_t kDepth = 4;

  struct alignas(kCacheLine) Slot {
    typename Tree::Batch batch;
    std::atomic<bool> isEvaluated{false};
  };

  Slot& slot(std::size_t number) { return ring_[number % kDepth]; }
  const Slot& slot(std::size_t number) const { return ring_[number % kDepth]; }

  bool backUpOldest(Tree& tree) {
    Slot& oldest = slot(backedUp_);
    if (!oldest.isEvaluated.exchange(false, std::memory_order_acquire)) return false;
    tree.backUp(oldest.batch);
    ++backedUp_;
    return true;
  }

  std::array<Slot, kDepth> ring_;
  SpinLock turn_;
  std::size_t gathered_ = 0;  // guarded by `turn_`, as is the tree
  std::size_t backedUp_ = 0;
};

}  // namespace yomi::search
