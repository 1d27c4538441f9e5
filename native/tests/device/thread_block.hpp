// Runs a kernel's own source on the host. A block's threads are real ones, with a real barrier and
// memory that they share, so the sanitizers see what a GPU would let pass.
#pragma once

#include <cstring>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "device/kernels/kernel.hpp"

namespace yomi::test {

// As a float it is no number, so it spoils whatever reads it.
constexpr int kRubbish = 0xFF;

// std::barrier yields before it sleeps, which on a busy machine makes it many times slower. And a
// condition variable's lock would order the threads as they wake, and so hide their races.
class Barrier {
 public:
  explicit Barrier(int count) : count_(count) {}

  void meet() {
    std::unique_lock lock(mutex_);
    const std::shared_future<void> met = met_;
    if (++arrivals_ % count_ == 0) {
      std::exchange(meeting_, {}).set_value();
      met_ = meeting_.get_future();
    }
    lock.unlock();
    met.wait();
  }

 private:
  int count_;
  std::mutex mutex_;
  std::int64_t arrivals_ = 0;  // guarded by `mutex_`, as are the next two
  std::promise<void> meeting_;
  std::shared_future<void> met_ = meeting_.get_future();
};

// The threads stay from one launch to the next.
class ThreadBlock {
 public:
  explicit ThreadBlock(int size) : barrier_(size), gate_(size + 1) {
    for (int index = 0; index < size; ++index) {
      threads_.emplace_back([this, index] {
        for (gate_.meet(); work_; gate_.meet()) {
          work_(index);
          gate_.meet();
        }
      });
    }
  }
  ThreadBlock(const ThreadBlock&) = delete;
  ThreadBlock& operator=(const ThreadBlock&) = delete;
  ~ThreadBlock() {
    work_ = nullptr;
    gate_.meet();
    for (std::thread& thread : threads_) thread.join();
  }

  int size() const { return static_cast<int>(threads_.size()); }

  // They take the blocks one after another.
  template <class Kernel>
  void run(const Kernel& kernel) {
    using Shared = typename Kernel::Shared;
    const std::vector<device::Extent> blocks = blocksOf(kernel.shape());
    std::vector<std::unique_ptr<Shared>> memories(blocks.size());
    for (auto& shared : memories) {
      shared = std::make_unique<Shared>();
      std::memset(static_cast<void*>(shared.get()), kRubbish, sizeof(Shared));
    }
    work_ = [&](int index) {
      for (std::size_t i = 0; i < blocks.size(); ++i) {
        kernel.run(Thread{index, blocks[i], barrier_}, *memories[i]);
      }
    };
    gate_.meet();
    gate_.meet();
  }

  // Threads that share nothing can't wait for each other either, so they may take turns.
  template <class Kernel>
  static void runInTurn(const Kernel& kernel) {
    const device::Shape shape = kernel.shape();
    device::NothingShared nothing;
    for (const device::Extent block : blocksOf(shape)) {
      for (int index = shape.threads - 1; index >= 0; --index) {
        kernel.run(LoneThread{index, block}, nothing);
      }
    }
  }

 private:
  struct LoneThread {
    int index;
    device::Extent block;
  };

  struct Thread {
    int index;
    device::Extent block;
    Barrier& barrier;

    void sync() const { barrier.meet(); }
  };

  // The last comes first, since a GPU promises no order.
  static std::vector<device::Extent> blocksOf(device::Shape shape) {
    const auto [width, height, depth] = shape.blocks;
    std::vector<device::Extent> blocks;
    for (int i = width * height * depth - 1; i >= 0; --i) {
      blocks.push_back({i % width, i / width % height, i / width / height});
    }
    return blocks;
  }

  Barrier barrier_;
  Barrier gate_;  // where they meet the launching thread, before and after the work
  std::function<void(int index)> work_;
  std::vector<std::thread> threads_;
};

}  // namespace yomi::test
