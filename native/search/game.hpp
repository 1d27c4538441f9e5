// What the search needs of a game, and of whatever judges its leaves. It knows nothing else of Go.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

namespace yomi::search {

enum class Player : std::uint8_t { First, Second };

// A move, and how promising it looks before any search. Urgency says on what scale.
template <class Move>
struct Option {
  Move move;
  float prior;
};

template <class G>
concept Game = requires(const G game, typename G::Move move, typename G::MoveSet moves,
                        std::vector<Option<typename G::Move>>& options) {
  { move.index() } -> std::convertible_to<int>;  // below Move::kIndexCount
  moves.add(move);
  moves.remove(move);
  { moves.has(move) } -> std::same_as<bool>;
  moves.forEach([](typename G::Move) {});

  { game.toPlay() } -> std::same_as<Player>;
  { game.isOver() } -> std::same_as<bool>;
  // States with one key share a node. A key must never recur along a line of play.
  { game.key() } -> std::same_as<std::uint64_t>;
  // The options are the same for all states of a key, though the root may list more after them.
  // `allows` then applies the rules that depend on the path. It must let one option through.
  game.listOptions(options);
  { game.allows(move) } -> std::same_as<bool>;
  // The result may refer to `game`, which outlives it.
  { game.after(move) } -> std::same_as<G>;
  { game.leaf() } -> std::convertible_to<typename G::Leaf>;
};

// Sums over simulated games, from the first player's side. Integers add up the same in any order.
struct Tally {
  std::uint32_t visits = 0;
  std::uint32_t halfWins = 0;  // two for a win, one for a draw
  std::int64_t score = 0;

  // Where `halfWins` would overflow, less room for the batches in flight.
  static constexpr std::uint32_t kMaxVisits = 2'000'000'000;

  constexpr Tally& operator+=(const Tally& other) {
    visits += other.visits;
    halfWins += other.halfWins;
    score += other.score;
    return *this;
  }
  constexpr bool operator==(const Tally&) const = default;
};

// Per player, the games of a block in which they made this move before the opponent did.
template <class Move>
struct FirstPlays {
  Move move;
  std::array<Tally, 2> games;
};

template <Game G>
struct Evaluation {
  Tally outcome;
  // Per player, the moves that they made before the opponent did. RAVE learns from these.
  std::array<typename G::MoveSet, 2> firstPlayed;
  // The same for moves that were made in only some of the games.
  std::span<const FirstPlays<typename G::Move>> partlyPlayed{};
};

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

}  // namespace yomi::search
