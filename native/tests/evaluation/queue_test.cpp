#include "evaluation/queue.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "tests/support/side_by_side.hpp"

namespace yomi::test {
namespace {

using namespace std::chrono_literals;

// Its batches take a while, and double their numbers.
struct Doubler {
  Doubler(int batchSize, int atOnce)
      : queue(batchSize, atOnce, [this](std::span<int* const> batch) { run(batch); }) {}

  // Says whether each number was doubled, once.
  bool ask(int count, int first) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    queue.serve(numbers);
    return std::ranges::all_of(numbers, [&](int number) { return number == 2 * first++; });
  }

  void run(std::span<int* const> batch) {
    std::unique_lock lock(mutex);
    sizes.push_back(batch.size());
    mostAtOnce = std::max(mostAtOnce, ++running);
    lock.unlock();
    std::this_thread::sleep_for(5ms);
    lock.lock();
    --running;
    if (fails) throw std::runtime_error("a simulated fault");
    for (int* number : batch) *number *= 2;
  }

  evaluation::Queue<int> queue;
  std::mutex mutex;
  std::vector<std::size_t> sizes;
  int running = 0;
  int mostAtOnce = 0;
  bool fails = false;
};

TEST_CASE("a lone caller waits for nobody, and its order is cut to the batch size") {
  Doubler doubler(8, 1);
  CHECK(doubler.ask(0, 1));
  CHECK(doubler.ask(19, 1));
  CHECK(doubler.sizes == std::vector<std::size_t>{8, 8, 3});
}

TEST_CASE("threads fill a batch together, within the limits, and each item is run once") {
  for (const int atOnce : {1, 2}) {
    Doubler doubler(7, atOnce);
    sideBySide(8, [&](int thread) {
      for (int round = 1; round < 7; ++round) CHECK(doubler.ask(3, 100 * thread + round));
    });
    CHECK(std::ranges::max(doubler.sizes) == 7);
    CHECK(doubler.mostAtOnce == atOnce);
  }
}

TEST_CASE("a failed batch throws in all who shared it, and the queue goes on") {
  Doubler doubler(16, 1);
  doubler.fails = true;
  sideBySide(4,
             [&](int thread) { CHECK_THROWS_WITH(doubler.ask(3, thread), "a simulated fault"); });
  doubler.fails = false;
  CHECK(doubler.ask(3, 1));
}

}  // namespace
}  // namespace yomi::test
