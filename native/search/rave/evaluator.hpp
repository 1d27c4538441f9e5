// What selection by RAVE needs: a game with priors of its own, and leaves that are played out.
#pragma once

#include <array>
#include <span>

#include "search/game.hpp"
#include "search/tally.hpp"

namespace yomi::search::rave {

template <class G>
concept Game = search::Game<G> &&
    requires(const G game, typename G::Move move, typename G::MoveSet moves,
             std::vector<Option<typename G::Move>>& options) {
  moves.add(move);
  moves.remove(move);
  { moves.has(move) } -> std::same_as<bool>;
  moves.forEach([](typename G::Move) {});

  // The two parts of an Expansion. A prior is 0 for an ordinary move and 1 for a clear good sign.
  { game.key() } -> std::same_as<std::uint64_t>;
  game.listOptions(options);
  // All that a playout starts from.
  { game.leaf() } -> std::convertible_to<typename G::Leaf>;
};

// A Tally of whole games. It needs no fractions, so an edge can hold two in less room.
struct GameTally {
  std::uint32_t visits = 0;
  std::uint32_t halfWins = 0;  // two for a win, one for a draw
  std::int64_t score = 0;

  constexpr GameTally() = default;
  constexpr GameTally(int games, int halfWinCount, std::int64_t points)
      : visits(games), halfWins(halfWinCount), score(points) {}
  // The nearest.
  explicit GameTally(const Tally& tally)
      : visits(tally.visits), halfWins(wholes(2 * tally.value)), score(wholes(tally.score)) {}

  explicit operator Tally() const {
    return {visits, halfWins * (Tally::kUnit / 2), score * Tally::kUnit};
  }

  float netWins() const { return static_cast<float>(std::int64_t{halfWins} - visits); }
  float points() const { return static_cast<float>(score); }

  constexpr GameTally& operator+=(const GameTally& other) {
    visits += other.visits;
    halfWins += other.halfWins;
    score += other.score;
    return *this;
  }
  constexpr bool operator==(const GameTally&) const = default;

 private:
  static std::int64_t wholes(std::int64_t units) {
    return std::llround(static_cast<double>(units) / Tally::kUnit);
  }
};

// Per player, the games of a block in which they made this move before the opponent did.
template <class Move>
struct FirstPlays {
  Move move;
  std::array<GameTally, 2> games;
};

template <Game G>
struct Evaluation {
  GameTally outcome;
  // Per player, the moves that they made before the opponent did. RAVE learns from these.
  std::array<typename G::MoveSet, 2> firstPlayed;
  // The same for moves that were made in only some of the games.
  std::span<const FirstPlays<typename G::Move>> partlyPlayed{};
};

// Plays one game from each leaf.
template <Game G>
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // Called from many threads at once. The result for `leaves[i]` must depend on nothing but that
  // leaf and its place in the random stream, `firstIndex + i`.
  virtual void evaluate(std::span<const typename G::Leaf* const> leaves, std::uint64_t firstIndex,
                        std::span<Evaluation<G>> evaluations) = 0;
};

struct Launch {
  int leaves;
  int gamesPerLeaf;
};

// Plays a block of games from each leaf, as a GPU does. Each serves one thread.
template <Game G>
class BlockEvaluator {
 public:
  virtual ~BlockEvaluator() = default;

  // The most that it wants to be given now.
  virtual Launch nextLaunch() const = 0;

  // Leaf `i` takes the stream from `firstIndex + i * gamesPerLeaf` on. The evaluations are good
  // until the next call. Returns false if the device has failed.
  virtual bool evaluate(std::span<const typename G::Leaf* const> leaves, int gamesPerLeaf,
                        std::uint64_t firstIndex, std::span<Evaluation<G>> evaluations) = 0;
};

}  // namespace yomi::search::rave
