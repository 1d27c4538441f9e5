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

TEST_CASE("a position knows its moves, boards, passes and prisoners, even after a copy") {
  const std::vector moves{kTake, Move(Point(3, 3)), Move(Point(0, 3)), kRetake, kPass};
  auto original = std::make_unique<Position>(ko(), moves, Rules{.tax = Tax::InSeki}, 6.5);
  const Position root = *original;
  original.reset();
  const Position passed = root.after(kPass);
  const Position last = passed.after(kTake);

  CHECK(passed.passesInARow() == 2);
  CHECK(last.passesInARow() == 0);
  CHECK(last.movesPlayed() == 7);
  CHECK(last.prisonersOf(Color::Black) == 2);
  CHECK(last.prisonersOf(Color::White) == 1);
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

TEST_CASE("every stone played is on the board or a prisoner") {
  const Board empty = Board::empty({4, 4});
  std::vector<Move> moves;
  std::array<int, 2> played{};
  for (Board board = empty; moves.size() < 300; board.play(moves.back())) {
    moves.push_back(randomMove(board, moves.size()));
    played[static_cast<int>(board.toPlay())] += moves.back().isPass() ? 0 : 1;
  }
  const Position position(empty, moves, {}, 0);
  for (const Color color : {Color::Black, Color::White}) {
    CHECK(position.board().stones(color).count() + position.prisonersOf(opponent(color)) ==
          played[static_cast<int>(color)]);
  }
}

TEST_CASE("a game with an illegal move is refused") {
  CHECK_THROWS_WITH(Position(ko(), std::vector{kTake, kRetake}, {}, 0),
                    "a move of the game is illegal");
}

}  // namespace
}  // namespace yomi::test
