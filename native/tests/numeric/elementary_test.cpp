#include "numeric/elementary.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace yomi::test {
namespace {

TEST_CASE("our elementary functions agree with the library's to eight digits") {
  for (int step = -300; step <= 300; ++step) {
    const double x = step * 0.173;
    INFO("at ", x);
    CHECK(std::abs(numeric::exp(x) / std::exp(x) - 1) < 1e-8);
    CHECK(std::abs(numeric::log(std::exp(x)) - x) < 1e-8);
    CHECK(std::abs(numeric::tanh(x) - std::tanh(x)) < 1e-8);
    CHECK(std::abs(numeric::softplus(x) - std::log1p(std::exp(x))) < 1e-8);
    CHECK(std::abs(numeric::cos(x) - std::cos(x)) < 1e-8);
    CHECK(std::abs(numeric::sin(x) - std::sin(x)) < 1e-8);
  }
}

}  // namespace
}  // namespace yomi::test
