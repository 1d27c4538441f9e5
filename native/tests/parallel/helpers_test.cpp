#include "parallel/helpers.hpp"

#include <doctest/doctest.h>

#include <array>
#include <atomic>
#include <set>
#include <thread>

namespace yomi::test {
namespace {

TEST_CASE("a later team is made of the same helpers") {
  const auto team = [] {
    std::array<std::thread::id, 4> ids;
    runWithHelpers(4, [&](int thread) { ids.at(thread) = std::this_thread::get_id(); });
    return std::set(ids.begin(), ids.end());
  };
  const auto first = team();
  CHECK(first.size() == 4);
  CHECK((team() == first));
}

TEST_CASE("teams that work at once, or within each other, share no helper") {
  std::array<std::atomic<int>, 9> calls{};
  for (int round = 0; round < 100; ++round) {
    runWithHelpers(3, [&](int outer) {
      runWithHelpers(3, [&](int inner) { ++calls.at(3 * outer + inner); });
    });
  }
  for (const auto& count : calls) CHECK(count == 100);
}

}  // namespace
}  // namespace yomi::test
