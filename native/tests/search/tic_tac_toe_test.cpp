// The search knows Go only through the Game concept, so it can be tried on a game that is solved.
#include <doctest/doctest.h>

#include <array>

#include "engine/tunings.hpp"
#include "go/hash.hpp"
#include "search/search.hpp"

namespace yomi::test {
namespace {

using search::Player;

struct TicTacToe {
  struct Move {
    static constexpr int kIndexCount = 9;
    int square = 0;
    int index() const { return square; }
    bool operator==(const Move&) const = default;
  };

  struct MoveSet {
    unsigned bits = 0;
    void add(Move move) { bits |= 1U << move.square; }
    void remove(Move move) { bits &= ~(1U << move.square); }
    bool has(Move move) const { return ((bits >> move.square) & 1U) != 0; }
    template <class Visit>
    void forEach(Visit visit) const {
      for (unsigned left = bits; left != 0; left &= left - 1) visit(Move{std::countr_zero(left)});
    }
  };

  using Leaf = TicTacToe;
  std::array<MoveSet, 2> marks;

  MoveSet freeSquares() const { return {0777 & ~(marks[0].bits | marks[1].bits)}; }
  bool hasWon(int side) const {
    return std::ranges::any_of(std::array{0007U, 0070U, 0700U, 0111U, 0222U, 0444U, 0421U, 0124U},
                               [&](unsigned line) { return (marks[side].bits & line) == line; });
  }
  int score() const { return (hasWon(0) ? 1 : 0) - (hasWon(1) ? 1 : 0); }

  Player toPlay() const {
    return std::popcount(freeSquares().bits) % 2 == 1 ? Player::First : Player::Second;
  }
  bool isOver() const { return score() != 0 || freeSquares().bits == 0; }
  std::uint64_t key() const { return (marks[0].bits << 9) | marks[1].bits; }
  void listOptions(std::vector<search::Option<Move>>& options) const {
    freeSquares().forEach([&](Move move) { options.push_back({move, 0}); });
  }
  static bool allows(Move /*move*/) { return true; }
  TicTacToe after(Move move) const {
    TicTacToe next = *this;
    next.marks[static_cast<int>(toPlay())].add(move);
    return next;
  }
  TicTacToe leaf() const { return *this; }
};

struct RandomPlay final : search::Evaluator<TicTacToe> {
  void evaluate(std::span<const TicTacToe* const> leaves, std::uint64_t firstIndex,
                std::span<search::Evaluation<TicTacToe>> evaluations) override {
    for (std::size_t i = 0; i < leaves.size(); ++i) {
      TicTacToe game = *leaves[i];
      for (std::uint64_t bits = scramble(firstIndex + i + 1); !game.isOver();
           bits = scramble(bits)) {
        const TicTacToe::Move move{static_cast<int>(bits % 9)};
        if (game.freeSquares().has(move)) game = game.after(move);
      }
      evaluations[i] = {{1, static_cast<std::uint32_t>(game.score() + 1), game.score()},
                        {{{game.marks[0].bits & ~leaves[i]->marks[0].bits},
                          {game.marks[1].bits & ~leaves[i]->marks[1].bits}}}};
    }
  }
};

// Tries every reply of the opponent, which includes all of perfect play. Returns the games lost.
int lossesFrom(const TicTacToe& game, Player engine, const search::Settings& settings) {
  if (game.isOver()) return game.hasWon(engine == Player::First ? 1 : 0) ? 1 : 0;
  if (game.toPlay() == engine) {
    RandomPlay evaluator;
    search::Search<TicTacToe> search(
        settings, settings.parallelism == search::Parallelism::Root ? 2 : 1, game, evaluator);
    search.run(std::popcount(game.freeSquares().bits) > 5 ? 20'000 : 2'000, {.threads = 2});
    const TicTacToe::Move best = search.summary().candidates(1, 1).front().variation.front();
    return lossesFrom(game.after(best), engine, settings);
  }
  int losses = 0;
  game.freeSquares().forEach(
      [&](TicTacToe::Move move) { losses += lossesFrom(game.after(move), engine, settings); });
  return losses;
}

TEST_CASE("the search never loses at tic-tac-toe, in any mode" *
          doctest::test_suite("statistics")) {
  using enum search::Parallelism;
  for (const search::Parallelism parallelism : {Tree, Root, Leaf, Reproducible}) {
    for (const search::Tuning& tuning : {kTextbookTuning, kLiveTuning}) {
      INFO("parallelism ", static_cast<int>(parallelism), ", RAVE ", tuning.raveLimit);
      const search::Settings settings{tuning, parallelism, std::size_t{32} << 20, 1};
      CHECK(lossesFrom({}, Player::First, settings) == 0);
      CHECK(lossesFrom({}, Player::Second, settings) == 0);
    }
  }
}

}  // namespace
}  // namespace yomi::test
