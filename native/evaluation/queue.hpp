// Lets many threads, of one search or of several, fill a device's batches.
//
// It has no thread or timer of its own. Items pile up while the device is busy, and whichever
// caller finds it free runs the oldest of them, its own or not. So the device never idles beside
// waiting work, and no caller waits for one that has yet to come.
#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "parallel/interruption.hpp"

namespace yomi::evaluation {

template <class Item>
class Queue {
 public:
  using Run = std::function<void(std::span<Item* const> batch)>;

  Queue(int batchSize, int batchesAtOnce, Run run)
      : batchSize_(batchSize), batchesAtOnce_(batchesAtOnce), run_(std::move(run)) {}

  // Returns once every item has been run. If a batch fails, each caller who had a part in it gets a
  // std::runtime_error with the reason.
  void serve(std::span<Item> items) {
    if (items.empty()) return;
    // Room is made first: once the order is in the queue, nothing may throw until it is done.
    Batch batch;
    batch.items.reserve(batchSize_);
    batch.orders.reserve(batchSize_);
    Order order{items, items.size()};
    std::unique_lock lock(mutex_);
    waiting_.push_back(&order);
    while (order.unserved > 0) {
      if (!order.untaken.empty() && running_ < batchesAtOnce_) {
        takeOldest(batch);
        run(batch, lock);
      } else {
        batchEnded_.wait(lock);
      }
    }
    if (order.failure) throw std::runtime_error(order.failure->data());
  }

 private:
  // Plain data, so that no two threads hold one exception, and so that copying can't fail.
  using Reason = std::array<char, 256>;

  // One call to serve(). It lives on the caller's stack.
  struct Order {
    std::span<Item> untaken;
    std::size_t unserved;
    std::optional<Reason> failure{};
  };

  struct Batch {
    std::vector<Item*> items;
    std::vector<Order*> orders;  // one for each item
  };

  void takeOldest(Batch& batch) {
    batch.items.clear();
    batch.orders.clear();
    while (!waiting_.empty() && std::ssize(batch.items) < batchSize_) {
      Order& oldest = *waiting_.front();
      batch.items.push_back(&oldest.untaken.front());
      batch.orders.push_back(&oldest);
      oldest.untaken = oldest.untaken.subspan(1);
      if (oldest.untaken.empty()) waiting_.pop_front();
    }
  }

  void run(const Batch& batch, std::unique_lock<std::mutex>& lock) {
    ++running_;
    lock.unlock();
    std::optional<Reason> failure;
    try {
      const Interruptible never(nullptr);  // Others may have a part in the batch.
      run_(batch.items);
    } catch (const std::exception& error) {
      failure = Reason{};
      std::string_view(error.what()).copy(failure->data(), failure->size() - 1);
    }
    lock.lock();
    --running_;
    for (Order* const order : batch.orders) {
      --order->unserved;
      if (failure) order->failure = failure;
    }
    batchEnded_.notify_all();
  }

  int batchSize_;
  int batchesAtOnce_;
  Run run_;
  std::mutex mutex_;
  std::condition_variable batchEnded_;
  std::deque<Order*> waiting_;  // guarded by `mutex_`, as are the orders and the next
  int running_ = 0;
};

}  // namespace yomi::evaluation
