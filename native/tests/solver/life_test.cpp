#include <doctest/doctest.h>

#include <set>
#include <string>

#include "solver/life/life_prover.hpp"
#include "tests/solver/random_problems.hpp"
#include "tests/solver/reference_solver.hpp"
#include "tests/support/positions.hpp"

namespace yomi::test {
namespace {

using namespace solver;
using life::Guide;
using life::LifeProver;
using life::Stakes;

struct LifeProblem {
  Problem problem;
  Stakes stakes;

  // The region is in capitals and dots. After the rows come the stakes.
  std::string drawing() const {
    const Board& board = problem.board;
    std::string text;
    Bitboard::whole(board.size()).forEach([&](Point point) {
      const int kind =
          board.emptyPoints().has(point) ? 0 : 1 + board.stones(Color::White).has(point);
      text += point.x() == 0 ? "\n" : "";
      text += (problem.region.has(point) ? ".XO" : "-xo")[kind];
      text += stakes.group.has(point) ? '*' : ' ';
    });
    return text + (board.toPlay() == Color::Black ? "\nX" : "\nO") + " to play, " +
           std::to_string(stakes.enough) + (stakes.threatsEndWithGame ? ", Japanese" : ", area");
  }
};

// The group is a chain that stays put, stones that can be played under, or both.
std::optional<LifeProblem> randomLifeProblem(std::uint64_t seed) {
  const std::optional<Problem> found = randomProblem(seed, 1);
  if (!found) return std::nullopt;
  Problem problem = *found;
  const std::uint64_t dice = scramble(seed + 1);
  const Bitboard& owners = problem.board.stones(problem.owner);
  const Bitboard trunk = Bitboard::of(problem.targets[0]).floodWithin(owners);
  const Bitboard others = owners - trunk - (owners - problem.region).floodWithin(owners);
  Stakes stakes{trunk | others, others.count() + 1, dice % 3 == 0};
  if (trunk.count() <= 2 && dice / 3 % 4 != 0) {
    problem.targets.clear();
    problem.region = problem.region | trunk;
    stakes.enough = 1 + static_cast<int>(dice / 12 % stakes.group.count());
  }
  if (dice / 1000 % 3 != 0) problem.deadEnds = problem.region & problem.board.emptyPoints();
  return LifeProblem{problem, stakes};
}

// A small board with an attacker's wall along one side, so that eyes and false eyes come up.
std::optional<LifeProblem> walledProblem(std::uint64_t seed) {
  const BoardSize size{5, 3};
  const std::uint64_t dice = scramble(seed);
  const auto owner = static_cast<Color>(dice % 2);
  Problem problem{{}, {}, owner, {}, {}};
  Bitboard defenders;
  Bitboard attackers;
  Bitboard::whole(size).forEach([&](Point point) {
    const std::uint64_t draw = scramble(dice + point.index()) % 12;
    const bool isWall = point.x() == 4 || (point.y() == 2 && (point.x() > 1 || draw < 6));
    if (!isWall) problem.region.add(point);
    if (point == Point(4, 2)) return;  // the wall's liberty
    if (isWall || draw < 2) {
      attackers.add(point);
    } else if (draw < 7 + 3 * static_cast<std::uint64_t>(point.y() == 1)) {
      defenders.add(point);
    }
  });
  const Bitboard empty = Bitboard::whole(size) - defenders - attackers;
  const auto breathing = [&](const Bitboard& stones) {
    return empty.adjacent().floodWithin(stones);
  };
  if (!defenders.any() || breathing(defenders) != defenders || breathing(attackers) != attackers)
    return std::nullopt;
  const bool isBlacks = owner == Color::Black;
  problem.board = {size, isBlacks ? defenders : attackers, isBlacks ? attackers : defenders,
                   static_cast<Color>(dice / 2 % 2), std::nullopt};
  Stakes stakes{defenders, (defenders.count() + 2) / 3, dice / 4 % 3 == 0};
  defenders.forEachPart([&](const Bitboard& chain, Point stone) {
    if (defenders.count() - chain.count() >= stakes.enough) return;
    problem.targets = {stone};
    problem.region = problem.region - chain;
  });
  if (problem.region.count() > 7) return std::nullopt;
  return LifeProblem{problem, stakes};
}

// Noise for weights. They are small as floats too, since each high byte is.
Guide randomGuide(std::uint64_t seed) {
  std::vector<std::uint8_t> file(Guide::fileBytes());
  for (std::size_t i = 0; i < file.size(); ++i) {
    file[i] = i < Guide::kSignature.size() ? Guide::kSignature[i]
                                           : scramble(seed + i) & (i % 4 == 3 ? 0xBD : 0xFF);
  }
  return Guide(file);
}

// One prover takes all levels, in an order that varies, as its ledger carries proofs between them.
// Returns how many of them Black wins.
int checkEveryLevel(const LifeProblem& posed, const Guide& guide, std::uint64_t seed) {
  LifeProver prover(posed.problem, posed.stakes, guide, kTableBytes);
  INFO(posed.drawing());
  int wins = 0;
  for (std::uint64_t i = 0; i < 5; ++i) {
    const int level = static_cast<int>((seed + i * (1 + seed / 5 % 4)) % 5) - 2;
    CAPTURE(level);
    const Color expected = reference::winnerOfLife(posed.problem, posed.stakes, level);
    REQUIRE((answerTo(prover, {{}, level}, seed).winner == expected));
    wins += expected == Color::Black ? 1 : 0;
  }
  return wins;
}

TEST_CASE("the guide's vectors, wide or narrow, give the same hunch") {
  const Guide guide = randomGuide(3);
  for (int seed = 0; seed < 40; ++seed) {
    const auto posed = walledProblem(seed);
    if (!posed) continue;
    const life::Game game(posed->problem, posed->stakes);
    const life::Situation now = game.after({}, life::Threats::Nobodys);
    life::Sight sight;
    life::Lookout(game, posed->problem).look(now, life::Siege(game, now), kNoStep, sight);
    const life::Hunch wide = guide.consider(sight);
    const life::Hunch narrow = guide.considerPortably(sight);
    CHECK(wide.logWork != 0);
    CHECK(wide.logWork == narrow.logWork);
    for (const Step cell : std::span(sight.cells).first(sight.count))
      CHECK(wide.logits[cell] == doctest::Approx(narrow.logits[cell]).epsilon(1e-3));
  }
}

TEST_CASE("the ledger keeps its proofs as it grows") {
  life::Ledger ledger(64 << 20, Color::Black);
  for (Cells zone = 1; zone <= 1000; ++zone)
    ledger.store(scramble(zone), life::Threats::Nobodys, life::Proof{Color::White, zone});
  for (int growth = 0; growth < 2; ++growth) ledger.makeRoom(UINT32_MAX);
  for (Cells zone = 1; zone <= 1000; ++zone) {
    const life::Knowledge known = ledger.find(scramble(zone), life::Threats::Nobodys);
    CHECK(known.proof.value_or(life::Proof{}).zone == zone);
  }
}

TEST_CASE("life agrees with plain minimax, whatever the guide says, on any threads") {
  const std::array guides{Guide(), randomGuide(1), randomGuide(2)};
  std::set<int> values;
  for (const auto compose : {randomLifeProblem, walledProblem}) {
    for (int seed = 0; seed < cases(300); ++seed) {
      CAPTURE(seed);
      if (const auto posed = compose(seed))
        values.insert(checkEveryLevel(*posed, guides[seed % guides.size()], seed));
    }
  }
  // Kos are too rare for the short run under a sanitizer.
  const std::size_t wanted = cases(300) >= 300 ? 4 : 2;
  CHECK_MESSAGE(values.size() >= wanted, "wins, losses and kos of either side must all come up");
}

}  // namespace
}  // namespace yomi::test
