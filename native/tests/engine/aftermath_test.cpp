#include "engine/aftermath.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

TEST_CASE("careful games keep a seki, and kill by a dead shape") {
  const std::vector<float> seki = aftermathOf(sekiWithEyes(), 20);
  CHECK(std::vector(seki.begin(), seki.begin() + 7) == std::vector<float>{-1, -1, 0, 1, 0, -1, -1});

  const Board nakade = drawn({"XO.XX.OX",  //
                              "XOOOOOOX",  //
                              "XXXXXXXX",  //
                              ".X.X.X.X"},
                             Color::White);
  CHECK(aftermathOf(nakade, 50)[1] > 0);
}

}  // namespace
}  // namespace yomi::test
