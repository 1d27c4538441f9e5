#include <doctest/doctest.h>

#include "parallel/resumable_loop.hpp"

namespace yomi::test {
namespace {

// Counts how many are in a place at once.
struct Crowd {
  void pass(std::chrono::milliseconds stay) {
    const int now = ++present;
    for (int seen = most; seen < now && !most.compare_exchange_weak(seen, now);) {
    }
    std::this_thread::sleep_for(stay);
    --present;
  }

  std::atomic<int> present{0};
  std::atomic<int> most{0};
};

TEST_CASE("more items than cores may wait for a device at once, but no more may compute") {
  Crowd computing;
  Crowd waiting;
  const auto advance = [&](std::size_t /*item*/, int /*state*/, const Slice& /*slice*/) {
    computing.pass(std::chrono::milliseconds(1));
    {
      const Cores::Absence absence;
      waiting.pass(std::chrono::milliseconds(20));
    }
    computing.pass(std::chrono::milliseconds(1));
    return true;
  };
  CHECK(ResumableLoop<int>(24).run(
      {.threads = 2}, [](std::size_t /*item*/) { return 0; }, advance, 8));
  CHECK(computing.most <= 2);
  CHECK(waiting.most > 2);
}

}  // namespace
}  // namespace yomi::test
