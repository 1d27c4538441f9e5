#include "go/position.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

constexpr Move kTake(Point(2, 1));
constexpr Move kRetake(Point(1, 1));
constexpr Move kPass = Move::pass();

Board ko() { return drawn({".XO.", "XO.O", ".XO.", "...."}, Color::Black); }

TEST_CASE("superko forbids a repeat that simple ko allows, whether seen before or below the root") {
  const Position played(ko(), std::vector{kTake, kPass, kPass}, {}, 0);
  CHECK(played.board().isLegal(kRetake));
  CHECK(played.repeats(kRetake));

  const Position root(ko(), {}, {}, 0);
  const Position taken = root.after(kTake);
  const Position passed = taken.after(kPass);
  CHECK(passed.after(kPass).repeats(kRetake));
  CHECK_FALSE(passed.after(Move(Point(3, 3))).repeats(kRetake));
}

TEST_CASE("the ko rule says which repeats count") {
  const auto repeats = [](KoRule rule, const Board& start, const std::vector<Move>& moves,
                          Move next) {
    return Position(start, moves, {.ko = rule}, 0).repeats(next);
  };
  CHECK(repeats(KoRule::Situational, ko(), {kTake, kPass, kPass}, kRetake));
  CHECK_FALSE(repeats(KoRule::Simple, ko(), {kTake, kPass, kPass}, kRetake));

  // Sending two and returning one brings the board back with the other side to play.
  const Board sender = drawn({".X.O.", "XOOO.", "X...."}, Color::Black);
  const std::vector sent{Move(Point(2, 0)), Move(Point(0, 0))};
  CHECK(repeats(KoRule::Positional, sender, sent, Move(Point(1, 0))));
  CHECK_FALSE(repeats(KoRule::Situational, sender, sent, Move(Point(1, 0))));
}

TEST_CASE("a position knows its moves, boards, passes and stones played, even after a copy") {
  const std::vector moves{kTake, Move(Point(3, 3)), Move(Point(0, 3)), kRetake, kPass};
  auto original = std::make_unique<Position>(ko(), moves, Rules{.tax = Tax::InSeki}, 6.5);
  const Position root = *original;
  original.reset();
  const Position passed = root.after(kPass);
  const Position last = passed.after(kTake);

  CHECK(passed.passesInARow() == 2);
  CHECK(last.passesInARow() == 0);
  CHECK(last.movesPlayed() == 7);
  CHECK(last.board().extraBlackStones() == ko().extraBlackStones() + 1);
  CHECK(last.rules().tax == Tax::InSeki);
  CHECK(last.komi() == 6.5);

  const Position* position = &root;
  for (std::size_t played = moves.size(); played > 0; --played) {
    CHECK(position->lastMove() == moves[played - 1]);
    position = position->previous();
  }
  CHECK(position->board() == ko());
  CHECK(position->previous() == nullptr);
}

TEST_CASE("every stone played is counted, on the board or not") {
  const Board empty = Board::empty({4, 4});
  std::vector<Move> moves;
  std::array<int, 2> played{};
  for (Board board = empty; moves.size() < 300; board.play(moves.back())) {
    moves.push_back(randomMove(board, moves.size()));
    played[static_cast<int>(board.toPlay())] += moves.back().isPass() ? 0 : 1;
  }
  const Position position(empty, moves, {}, 0);
  CHECK(position.board().extraBlackStones() == played[0] - played[1]);
}

TEST_CASE("a suicide takes its chain off where the rules allow it") {
  const Board start = drawn({"X.O.",  //
                             "OOO.",  //
                             "XXXX",  //
                             "...."},
                            Color::Black);
  const std::vector suicide{Move(Point(1, 0))};
  CHECK_THROWS(Position(start, suicide, {}, 0));
  const Position after(start, suicide, {.allowsSuicide = true}, 0);
  const Board expected = drawn({"..O.", "OOO.", "XXXX", "...."}, Color::White);
  CHECK(after.board().enemy() == expected.enemy());
  CHECK(after.board().hash() == expected.hash());

  // Black puts the stone back, and giving it up again would bring that board back.
  const Position again(start, std::vector{suicide[0], kPass, Move(Point(0, 0)), kPass},
                       after.rules(), 0);
  CHECK(again.choices().banned.has(Point(1, 0)));
}

TEST_CASE("a board is the same after suicides as one that is set up so") {
  const Rules rules{.ko = KoRule::Simple, .allowsSuicide = true};
  int suicides = 0;
  Board board = Board::empty({4, 3});
  for (std::uint64_t turn = 0; turn < 2000; ++turn) {
    std::vector<Move> moves{kPass};
    Position(board, {}, rules, 0).legalPoints().forEach([&](Point point) {
      moves.emplace_back(point);
    });
    const Move move = moves[scramble(turn) % moves.size()];
    suicides += board.isLegal(move) ? 0 : 1;
    board.play(move);
    const Board fresh(board.size(), board.stones(Color::Black), board.stones(Color::White),
                      board.toPlay(), board.ko());
    REQUIRE(board.hash() == fresh.hash());
    REQUIRE(board.inAtari() == fresh.inAtari());
  }
  CHECK(suicides > 20);
}

TEST_CASE("a game with an illegal move is refused") {
  CHECK_THROWS_WITH(Position(ko(), std::vector{kTake, kRetake}, {}, 0),
                    "a move of the game is illegal");
}

}  // namespace
}  // namespace yomi::test
