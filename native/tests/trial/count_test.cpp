#include "trial/count.hpp"

#include <doctest/doctest.h>

#include <set>

#include "playout/kernel.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

Areas asItStands(const Board& board) {
  return Areas::of(board.size(), board.stones(Color::Black), board.stones(Color::White));
}

TEST_CASE("each kind of rules counts a seki's eyes and the groups in its own way") {
  const Board board = sekiWithEyes();
  const Areas end = asItStands(board);
  CHECK(countOf(board, end, {}) == 1);
  CHECK(countOf(board, end, {.tax = Tax::InSeki}) == 3);
  CHECK(countOf(board, end, {.tax = Tax::InSekiAndTwoPerGroup}) == 1);
  CHECK(countOf(board, end, {.scoring = Scoring::Territory}) == 0);
  CHECK(countOf(board, end, kJapanese) == 2);
}

TEST_CASE("every playout of a finished game gives its territory, whoever fills the dame") {
  // Black has 4 points and a prisoner, White 3 points, and three points are neutral.
  Board board = drawn({"OX.O.O",  //
                       ".X.OOO",  //
                       "XX.O.O",  //
                       ".XXOOO",  //
                       "XXXO.O",  //
                       ".XXOOO"},
                      Color::Black);
  const auto scoresOn = [](const Board& start) {
    std::vector<std::int16_t> scores(100);
    playTrialsWith(supportedKernels().front(), Policy::Tactical, start, 1, 0, scores, kJapanese);
    return std::set<int>(scores.begin(), scores.end());
  };
  CHECK(scoresOn(board) == std::set{2});

  Board passed = board;
  passed.play(Move::pass());
  CHECK(scoresOn(passed) == std::set{2});
  board.play(Move(Point(0, 5)));
  CHECK(scoresOn(board) == std::set{1});
}

}  // namespace
}  // namespace yomi::test
