// Lets many threads, of one search or of several, fill a back end's batches.
//
// It has no thread or timer of its own. Queries pile up while the back end is busy, and whichever
// caller finds it free runs the oldest of them, its own or not. So the back end never idles beside
// waiting work, and no caller waits for one that has yet to come.
#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

#include "evaluation/back_end.hpp"

namespace yomi::evaluation {

class Queue {
 public:
  explicit Queue(BackEnd& backEnd) : backEnd_(backEnd), appetite_(backEnd.appetite()) {}

  // Returns once every query is answered. If a shared batch fails, each caller who had a part in it
  // gets a std::runtime_error with the reason, or a std::bad_alloc if that was it.
  void evaluate(std::span<const Query> queries);

 private:
  // Plain data, so that no two threads hold one exception, and so that copying can't fail.
  struct Failure {
    bool isOutOfMemory = false;
    std::array<char, 256> reason{};
  };

  // One call to evaluate(). It lives on the caller's stack.
  struct Order {
    std::span<const Query> untaken;
    std::size_t unanswered;
    std::optional<Failure> failure{};
  };

  struct Batch {
    std::vector<Query> queries;
    std::vector<Order*> orders;  // one for each query
  };

  void takeOldest(Batch& batch);
  void run(const Batch& batch, std::unique_lock<std::mutex>& lock);

  BackEnd& backEnd_;
  Appetite appetite_;
  std::mutex mutex_;
  std::condition_variable batchEnded_;
  std::deque<Order*> waiting_;  // guarded by `mutex_`, as are the orders and the next
  int running_ = 0;
};

}  // namespace yomi::evaluation
