// What the search needs of a game. It knows nothing else of Go.
#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

namespace yomi::search {

enum class Player : std::uint8_t { First, Second };

// Turns what something is worth to the first player into what it is worth to `player`.
constexpr float signOf(Player player) { return player == Player::First ? 1 : -1; }

template <class G>
concept Game = requires(const G game, typename G::Move move) {
  { move.index() } -> std::convertible_to<int>;  // below Move::kIndexCount
  { game.toPlay() } -> std::same_as<Player>;
  { game.isOver() } -> std::same_as<bool>;
  { game.isLegal(move) } -> std::same_as<bool>;  // by the state alone
  // Applies the rules that depend on the path. It must let one of a state's options through.
  { game.allows(move) } -> std::same_as<bool>;
  // The result may refer to `game`, which outlives it.
  { game.after(move) } -> std::same_as<G>;
};

// A move, and how promising it looks before any search. Each strategy has its own scale.
template <class Move>
struct Option {
  Move move;
  float prior;
};

// What a state's node is made from. States with one key share a node, so they must have the same
// options, though the root may have more. A key never recurs along a line of play.
template <class Move>
struct Expansion {
  std::uint64_t key = 0;
  std::vector<Option<Move>> options;
};

}  // namespace yomi::search
