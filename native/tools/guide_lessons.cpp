// Reads the problems of training/problems.ts, and writes what the solver's guide is to learn from
// their proofs. Usage: guide_lessons NODES_EACH [GUIDE] < problems > lessons
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <string>

#include "solver/life/reader.hpp"

namespace {

using namespace yomi;
using namespace yomi::solver;
using namespace yomi::solver::life;

constexpr std::size_t kTableBytes = 4 << 20;
// Smaller proofs are so many that only some are kept.
constexpr float kSizeAlwaysKept = 1000;
constexpr float kShareWithThreats = 0.3F;
constexpr int kMovesCompared = 6;
constexpr float kMostNodesPerMove = 1000;
// A wide zone makes work for the positions before.
constexpr float kCostOfPointInZone = 0.1F;
constexpr std::uint8_t kNoProof = UINT8_MAX;

struct Example {
  Situation situation;
  Step last;
  Proof proof;
};

using Costs = std::array<std::uint8_t, kPass + 1>;

std::uint8_t inEighths(float logarithm) {
  return static_cast<std::uint8_t>(std::min(8 * logarithm, kNoProof - 1.0F));
}

// Proves one problem, and then asks of some of its positions which move has the smallest proof.
class Teacher {
 public:
  Teacher(const Problem& problem, const Stakes& stakes, const Guide& guide, std::mt19937& random)
      : game_(problem, stakes),
        lookout_(game_, problem),
        ledger_(kTableBytes, game_.defender()),
        commons_{game_, lookout_, guide, ledger_, nullptr},
        random_(random) {}

  void teach(std::uint64_t nodes) {
    std::vector<Example> examples;
    commons_.observer = [&](const Situation& now, Step last, const Proof& proof) {
      if (chance(std::pow(proof.size / kSizeAlwaysKept, 0.7F)))
        examples.push_back({now, last, proof});
    };
    const auto read = [&](Threats threats) {
      return reader_.read(game_.after({}, threats), endless_, kNoStep, nodes);
    };
    const auto anyThreats =
        static_cast<Threats>(random_() % (static_cast<int>(Threats::Attackers) + 1));
    if (const auto first = read(chance(kShareWithThreats) ? anyThreats : Threats::Nobodys))
      read(first->proof.winner == game_.defender() ? Threats::Attackers : Threats::Defenders);
    commons_.observer = {};
    for (const Example& example : examples) write(example);
  }

 private:
  bool chance(float share) { return std::uniform_real_distribution(0.0F, 1.0F)(random_) < share; }

  std::optional<Proof> proofAfter(const Situation& now, Step step, float rivalSize) {
    const Situation next = game_.after(now, step).value();
    if (const auto known = ledger_.find(next.key(), next.threats).proof) return known;
    // A proof's size counts transpositions many times over.
    const float nodes = std::min(4 + 2 * std::pow(rivalSize, 0.7F), kMostNodesPerMove);
    const auto conclusion = reader_.read(next, endless_, step, static_cast<std::uint64_t>(nodes));
    return conclusion ? std::optional(conclusion->proof) : std::nullopt;
  }

  // The guide's favourites first, with luck enough to bring up what it overlooks.
  std::vector<Step> rankedMoves(const Situation& now, const Sight& sight) {
    Hunch hunch = commons_.guide.consider(sight);
    std::vector<Step> steps(sight.cells.begin(), sight.cells.begin() + sight.count);
    steps.push_back(kPass);
    std::erase_if(steps, [&](Step step) { return !game_.after(now, step); });
    for (const Step step : steps)
      hunch.logits[step] += std::extreme_value_distribution<float>()(random_);
    std::ranges::sort(steps, std::greater(), [&](Step step) { return hunch.logits[step]; });
    return steps;
  }

  void compareMoves(const Example& example, const Sight& sight, Costs& costs) {
    const Situation& now = example.situation;
    float smallest = example.proof.size;
    int tried = 0;  // the unlikely moves get only a glance
    for (const Step step : rankedMoves(now, sight)) {
      const auto proof = proofAfter(now, step, tried++ < kMovesCompared ? smallest : 0);
      if (!proof || proof->winner != now.state.toPlay) continue;
      const int points = countOf(proof->zone & now.state.empty(game_.arena()));
      costs[step] = inEighths(std::log(1 + proof->size) + kCostOfPointInZone * points);
      smallest = std::min(smallest, proof->size);
    }
  }

  // training/guide.py reads this.
  void write(const Example& example) {
    const auto& [now, last, proof] = example;
    Sight sight;
    lookout_.look(now, Siege(game_, now), last, sight);
    const bool wins = proof.winner == now.state.toPlay;
    Costs costs;
    costs.fill(kNoProof);
    if (wins) compareMoves(example, sight, costs);
    std::vector<std::uint8_t> bytes{static_cast<std::uint8_t>(sight.count), sight.isDefendersTurn,
                                    wins, inEighths(std::log(proof.size)), costs[kPass]};
    std::ranges::copy(sight.whole, std::back_inserter(bytes));
    for (int i = 0; i < sight.count; ++i) {
      std::ranges::copy(sight.rows[i], std::back_inserter(bytes));
      bytes.push_back(costs[sight.cells[i]]);
    }
    std::ranges::copy(bytes, std::ostreambuf_iterator(std::cout));
  }

  const Slice endless_{1, Slice::Clock::time_point::max()};
  Game game_;
  Lookout lookout_;
  Ledger ledger_;
  Commons commons_;
  Reader reader_{commons_};
  std::mt19937& random_;
};

Bitboard readPoints(std::istream& input) {
  Bitboard points;
  int count = 0;
  input >> count;
  for (int x = 0, y = 0; count-- > 0 && input >> x >> y;) points.add({x, y});
  return points;
}

Guide readGuide(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return Guide(std::vector<std::uint8_t>(std::istreambuf_iterator(file), {}));
}

void teach(std::uint64_t nodesEach, const Guide& guide) {
  std::mt19937 random(std::random_device{}());
  for (int enough = 0; std::cin >> enough;) {
    const Bitboard black = readPoints(std::cin);
    const Bitboard white = readPoints(std::cin);
    const Stakes stakes{readPoints(std::cin), enough, random() % 4 == 0};
    const Board board({kMaxSide, kMaxSide}, black, white, static_cast<Color>(random() % 2), {});
    Problem problem{board, readPoints(std::cin), Color::Black, {}, readPoints(std::cin)};
    readPoints(std::cin).forEach([&](Point stone) { problem.targets.push_back(stone); });
    Teacher(problem, stakes, guide, random).teach(nodesEach);
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 2) throw std::invalid_argument("usage: guide_lessons NODES_EACH [GUIDE]");
  std::ios::sync_with_stdio(false);
  teach(std::stoull(arguments[1]), count > 2 ? readGuide(arguments[2]) : Guide());
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
