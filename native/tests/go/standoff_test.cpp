#include "go/standoff.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

// White's group along the top edge, with `inside` as its first line.
Board enclosed(std::string_view inside, Color toPlay = Color::Black) {
  return drawn({inside,       //
                "XOOOOOOOX",  //
                "XXXXXXXXX",  //
                ".X.X.X.X."},
               toPlay);
}

TEST_CASE("stones inside an eye make a seki unless they can become a dead shape") {
  for (const Color toPlay : {Color::Black, Color::White}) {
    const auto found = standoffsOn(enclosed("XO.XXX.OX", toPlay));
    REQUIRE(found.size() == 1);
    CHECK(found[0].isSeki());
    CHECK(found[0].areas.black.count() == 3);
    CHECK(found[0].areas.white.count() == 9);
    CHECK(standoffsOn(enclosed("XO.XX.OOX", toPlay)).empty());
  }
}

TEST_CASE("a sacrifice is futile if its captor has another eye") {
  CHECK(isFutileSelfAtari(sekiWithEyes(), Point(2, 0)));
  CHECK_FALSE(isFutileSelfAtari(enclosed("XO.XX.OOX"), Point(2, 0)));
  const auto found = standoffsOn(sekiWithEyes());
  REQUIRE(found.size() == 1);
  CHECK(found[0].zone.count() == 14);
  CHECK(found[0].areas.score() == 2 - 10);
}

TEST_CASE("a chain with a liberty outside is in no seki yet") {
  CHECK(standoffsOn(enclosed(".O.XXX.OX")).empty());
}

TEST_CASE("chains that can first connect to a living group are in no seki") {
  CHECK(standoffsOn(drawn({".O.O.O.X.O.",  //
                           "OOOOXOOXOOO",  //
                           "XXXXXXXOXXX",  //
                           ".X.X.XO.OX."},
                          Color::Black))
            .empty());
}

TEST_CASE("three stones that can make a bent four in the corner kill") {
  const auto found = standoffsOn(drawn({"XX.OX.",  //
                                        "XOOOXX",  //
                                        ".OXXX.",  //
                                        "OOXXXX",  //
                                        "XXX.X."},
                                       Color::White));
  REQUIRE(found.size() == 1);
  CHECK_FALSE(found[0].isSeki());
  CHECK(found[0].areas.black.count() == 12);
}

}  // namespace
}  // namespace yomi::test
