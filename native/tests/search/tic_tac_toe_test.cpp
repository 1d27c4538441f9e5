// The search knows Go only through the Game concepts, so it can be tried on a game that is solved.
#include <doctest/doctest.h>

#include <array>
#include <map>

#include "engine/tunings.hpp"
#include "go/hash.hpp"
#include "search/puct/tree.hpp"
#include "search/rave/tree.hpp"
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
  bool isLegal(Move move) const { return freeSquares().has(move); }
  static bool allows(Move /*move*/) { return true; }
  TicTacToe after(Move move) const {
    TicTacToe next = *this;
    next.marks[static_cast<int>(toPlay())].add(move);
    return next;
  }
  TicTacToe leaf() const { return *this; }
};

using Square = TicTacToe::Move;

TicTacToe playedOut(TicTacToe game, std::uint64_t index) {
  for (std::uint64_t bits = scramble(index + 1); !game.isOver(); bits = scramble(bits)) {
    const Square move{static_cast<int>(bits % 9)};
    if (game.freeSquares().has(move)) game = game.after(move);
  }
  return game;
}

struct RandomPlay final : search::rave::Evaluator<TicTacToe> {
  using Tree = search::rave::Tree<TicTacToe>;

  void evaluate(std::span<const TicTacToe* const> leaves, std::uint64_t firstIndex,
                std::span<search::rave::Evaluation<TicTacToe>> evaluations) override {
    for (std::size_t i = 0; i < leaves.size(); ++i) {
      const TicTacToe end = playedOut(*leaves[i], firstIndex + i);
      evaluations[i] = {{1, end.score() + 1, end.score()},
                        {{{end.marks[0].bits & ~leaves[i]->marks[0].bits},
                          {end.marks[1].bits & ~leaves[i]->marks[1].bits}}}};
    }
  }
};

// Knows the result of a finished game, and nothing else.
struct BlankJudge final : search::puct::Evaluator<TicTacToe> {
  using Tree = search::puct::Tree<TicTacToe>;

  void evaluate(std::span<const TicTacToe* const> leaves, std::uint64_t /*firstIndex*/,
                std::span<search::puct::Evaluation<Square>> evaluations) override {
    for (std::size_t i = 0; i < leaves.size(); ++i) evaluations[i] = evaluateRoot(*leaves[i]);
  }

  search::puct::Evaluation<Square> evaluateRoot(const TicTacToe& game) override {
    search::Expansion<Square> expansion{game.key(), {}};
    game.listOptions(expansion.options);
    for (auto& option : expansion.options) option.prior = 1.0F / expansion.options.size();
    return {search::Tally::ofMeans(1, (game.score() + 1) / 2.0, game.score()), expansion};
  }

  std::uint64_t keyOf(const TicTacToe& game) const override { return game.key(); }
};

// Plays every reply of the opponent, which includes all of perfect play, and counts the games lost.
template <class Evaluator>
class Gauntlet {
 public:
  using Search = search::Search<typename Evaluator::Tree>;

  Gauntlet(const typename Search::Tuning& tuning, search::Parallelism parallelism)
      : tuning_(tuning),
        settings_{parallelism, std::size_t{32} << 20, 1,
                  parallelism == search::Parallelism::Root ? 2 : 1} {}

  int losses() { return lossesFrom({}, Player::First) + lossesFrom({}, Player::Second); }

 private:
  int lossesFrom(const TicTacToe& game, Player engine) {
    if (game.isOver()) return game.hasWon(engine == Player::First ? 1 : 0) ? 1 : 0;
    if (game.toPlay() == engine) return lossesFrom(game.after(choose(game)), engine);
    int losses = 0;
    game.freeSquares().forEach(
        [&](Square move) { losses += lossesFrom(game.after(move), engine); });
    return losses;
  }

  Square choose(const TicTacToe& game) {
    const auto [choice, isNew] = choices_.try_emplace(game.key());
    if (!isNew) return choice->second;
    Evaluator evaluator;
    Search search(tuning_, settings_, game, evaluator);
    search.run(std::popcount(game.freeSquares().bits) > 5 ? 20'000 : 2'000, {.threads = 2});
    return choice->second = search.summary().candidates(1, 1).front().variation.front();
  }

  typename Search::Tuning tuning_;
  search::Settings settings_;
  std::map<std::uint64_t, Square> choices_;
};

TEST_CASE("the search never loses at tic-tac-toe, by either strategy and in any mode" *
          doctest::test_suite("statistics")) {
  using enum search::Parallelism;
  // Without priors to go by, it must look round more.
  search::puct::Tuning curious = kNetworkTuning;
  curious.exploration = 2;
  curious.batch.most = 32;
  for (const search::Parallelism parallelism : {Tree, Root, Leaf, Reproducible}) {
    INFO("parallelism ", static_cast<int>(parallelism));
    CHECK(Gauntlet<RandomPlay>(kTextbookTuning, parallelism).losses() == 0);
    CHECK(Gauntlet<RandomPlay>(kPlayoutTuning, parallelism).losses() == 0);
    CHECK(Gauntlet<BlankJudge>(curious, parallelism).losses() == 0);
  }
}

}  // namespace
}  // namespace yomi::test
