#include <doctest/doctest.h>

#include <numeric>

#include "network/embedded_back_end.hpp"
#include "network/opinion.hpp"
#include "tests/support/network_file.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

using namespace network;
using evaluation::kSymmetries;

const Weights& shipped() {
  static const Weights weights(embeddedNetworkFile());
  return weights;
}

TEST_CASE("every kernel of the network gives the same bits, and a share to the legal moves alone") {
  for (const BoardSize size : {BoardSize{2, 2}, {3, 7}, {9, 9}, {19, 4}, {19, 19}}) {
    const Board board = randomPosition(size, size.points());
    const int symmetry = size.points() % kSymmetries;
    const Opinion expected = opinionOf(shipped(), board, symmetry, supportedTowers().back());
    for (const TowerKernel& kernel : supportedTowers()) {
      INFO(std::string(kernel.name), " on ", size.width, "x", size.height);
      CHECK(opinionOf(shipped(), board, symmetry, kernel) == expected);
    }
    Bitboard::whole(size).forEach([&](Point point) {
      CHECK((expected.policy[size.placeOf(point)] > 0) == board.isLegal(Move(point)));
    });
    CHECK(std::accumulate(expected.policy.begin(), expected.policy.end(), expected.pass) ==
          doctest::Approx(1));
  }
}

TEST_CASE("the network sees a capture and its worth, from either side and any way up") {
  const Board black = drawn({".........",  //
                             ".XXXXX...",  //
                             "XOOOOO.O.",  //
                             ".XXXXXO..",  //
                             "......O..",  //
                             "..O......",  //
                             ".....O..."},
                            Color::Black);
  const Board white(black.size(), black.enemy(), black.own(), Color::White, std::nullopt);
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Opinion opinion = opinionOf(shipped(), black, symmetry);
    CHECK(opinion.policy[black.size().placeOf({6, 2})] > 0.3F);
    CHECK(opinion.ownership[black.size().placeOf({2, 2})] > 0.5F);
    CHECK(opinion.blackWinRate(-30) > opinion.blackWinRate(30));
    CHECK(opinionOf(shipped(), white, symmetry).score == -opinion.score);
  }
}

TEST_CASE("a damaged network is refused") {
  std::vector<std::uint8_t> file = embeddedNetworkFile();
  CHECK_THROWS_AS(Weights(std::span(file).first(file.size() - 1)), std::invalid_argument);
  file[12] += 16;
  CHECK_THROWS_AS(Weights{file}, std::invalid_argument);
}

TEST_CASE("the embedded back end's key changes with all that changes its answer") {
  EmbeddedBackEnd backEnd(embeddedNetworkFile());
  const auto after = [](std::initializer_list<int> columns, double komi = 0.5, int height = 5) {
    std::vector<Move> moves;
    for (const int x : columns) moves.push_back(x < 0 ? Move::pass() : Move(Point(x, 2)));
    return Position(Board::empty({5, height}), moves, {}, komi);
  };
  const auto answerTo = [&](const Position& position) {
    evaluation::Evaluation answer;
    backEnd.evaluate(std::array{evaluation::Query{&position, 0, &answer}});
    return answer;
  };
  const Position base = after({0, 1, 2, 3, 4});
  const Position transposed = after({2, 1, 0, 3, 4});
  CHECK(backEnd.keyOf(transposed) == backEnd.keyOf(base));
  CHECK(answerTo(transposed) == answerTo(base));
  CHECK(answerTo(after({0, 1, 2, 3, 4}, 10.5)).lead == answerTo(base).lead - 10);

  std::vector<Position> seen;
  for (const Position& other :
       {base, after({0, 3, 2, 1, 4}), after({0, 1, 4, 3, 2}), after({0, 1, 2, 3, 4}, 1),
        after({0, 1, 2, 3, 4}, 0.5, 6), after({}), after({-1})}) {
    for (const Position& earlier : seen) {
      CHECK(answerTo(other) != answerTo(earlier));
      CHECK(backEnd.keyOf(other) != backEnd.keyOf(earlier));
    }
    seen.push_back(other);
  }
}

}  // namespace
}  // namespace yomi::test
