#pragma once

#include <latch>
#include <thread>
#include <vector>

namespace yomi::test {

// Unlike runOnThreads(), it has real threads in every build, and lets them go at the same moment.
template <class Work>
void sideBySide(int count, Work work) {
  std::latch ready(count);
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int thread = 0; thread < count; ++thread) {
    threads.emplace_back([&, thread] {
      ready.arrive_and_wait();
      work(thread);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

}  // namespace yomi::test
