// One parallel loop over independent items that may each take longer than a slice. An item that is
// unfinished when the slice ends is parked, and taken up first in the next.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "parallel/cores.hpp"
#include "parallel/threads.hpp"

namespace yomi {

template <class State>
class ResumableLoop {
 public:
  explicit ResumableLoop(std::size_t count) : count_(count) {}

  // `begin(index)` makes an item's state. `advance(index, state, slice)` works on it alone, and
  // says whether it is finished. Returns whether every item is. Items that wait for a device may be
  // worked on `atOnce`, on no more cores than the slice has.
  template <class Begin, class Advance>
  bool run(const Slice& slice, Begin begin, Advance advance, int atOnce = 0) {
    const Slice alone{1, slice.deadline, slice.interrupted};
    Cores cores(slice.threads);
    runOnThreads(std::max(slice.threads, atOnce), [&](int /*thread*/) {
      const Cores::Seat seat(cores);
      while (std::optional<Item> item = slice.isOver() ? std::nullopt : take()) {
        if (!item->state) item->state = std::make_unique<State>(begin(item->index));
        if (advance(item->index, *item->state, alone)) continue;
        const std::scoped_lock lock(lock_);
        parked_.push_back(std::move(*item));
      }
    });
    return begun_ == count_ && parked_.empty();
  }

 private:
  struct Item {
    std::size_t index;
    std::unique_ptr<State> state;
  };

  std::optional<Item> take() {
    const std::scoped_lock lock(lock_);
    if (!parked_.empty()) {
      Item item = std::move(parked_.back());
      parked_.pop_back();
      return item;
    }
    if (begun_ == count_) return std::nullopt;
    return Item{begun_++, nullptr};
  }

  std::size_t count_;
  SpinLock lock_;
  std::size_t begun_ = 0;  // guarded by `lock_`, as is the next
  std::vector<Item> parked_;
};

}  // namespace yomi
