#include "evaluation/queue.hpp"

#include <new>
#include <stdexcept>
#include <string_view>

#include "parallel/interruption.hpp"

namespace yomi::evaluation {

void Queue::evaluate(std::span<const Query> queries) {
  if (queries.empty()) return;
  if (appetite_.batchSize == 1) return backEnd_.evaluate(queries);

  // Room is made first: once the order is in the queue, nothing may throw until it is done.
  Batch batch;
  batch.queries.reserve(appetite_.batchSize);
  batch.orders.reserve(appetite_.batchSize);
  Order order{queries, queries.size()};
  std::unique_lock lock(mutex_);
  waiting_.push_back(&order);
  while (order.unanswered > 0) {
    if (!order.untaken.empty() && running_ < appetite_.batchesAtOnce) {
      takeOldest(batch);
      run(batch, lock);
    } else {
      batchEnded_.wait(lock);
    }
  }
  if (!order.failure) return;
  if (order.failure->isOutOfMemory) throw std::bad_alloc();
  throw std::runtime_error(order.failure->reason.data());
}

void Queue::takeOldest(Batch& batch) {
  batch.queries.clear();
  batch.orders.clear();
  while (!waiting_.empty() && std::ssize(batch.queries) < appetite_.batchSize) {
    Order& oldest = *waiting_.front();
    batch.queries.push_back(oldest.untaken.front());
    batch.orders.push_back(&oldest);
    oldest.untaken = oldest.untaken.subspan(1);
    if (oldest.untaken.empty()) waiting_.pop_front();
  }
}

void Queue::run(const Batch& batch, std::unique_lock<std::mutex>& lock) {
  ++running_;
  lock.unlock();
  std::optional<Failure> failure;
  try {
    const Interruptible never(nullptr);  // Others may have a part in the batch.
    backEnd_.evaluate(batch.queries);
  } catch (const std::bad_alloc&) {
    failure = Failure{.isOutOfMemory = true};
  } catch (const std::exception& error) {
    failure = Failure{};
    std::string_view(error.what()).copy(failure->reason.data(), failure->reason.size() - 1);
  }
  lock.lock();
  --running_;
  for (Order* const order : batch.orders) {
    --order->unanswered;
    if (failure) order->failure = failure;
  }
  batchEnded_.notify_all();
}

}  // namespace yomi::evaluation
