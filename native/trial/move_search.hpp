// The search that chooses one move of the `search:N` policy: UCT with RAVE and priors
// over tactical playouts, on one thread. Saved rollouts depend on every step and every rounding
// here. The live search is in search/, and is free to change.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "trial/playout.hpp"

namespace yomi {

class MoveSearch {
 public:
  // Playouts go down the tree together, under virtual loss, this many at a time.
  static constexpr int kBatch = 32;

  // Searches the position after `moves`, which are legal and don't end with two passes. The rules
  // say only how its playouts are counted.
  MoveSearch(const Board& start, std::span<const Move> moves, double komi, std::uint64_t seed,
             PlayBatch play, Rules rules = {});
  MoveSearch(const MoveSearch&) = delete;
  MoveSearch& operator=(const MoveSearch&) = delete;

  std::uint32_t playouts() const { return root_->total.games; }

  // `count` is at most kBatch.
  void playBatch(int count);

  // The most visited, then the one with most wins, then the best score, then the first listed.
  Move bestMove() const;

 private:
  // From Black's side.
  struct Sums {
    std::uint32_t games = 0;
    std::int32_t netWins = 0;  // wins less losses
    std::int32_t score = 0;

    void add(const Sums& other);
  };

  struct Node;

  struct Edge {
    Move move;
    float prior;
    int inFlight = 0;
    Sums played{};
    Node* child = nullptr;
  };

  struct Node {
    Color mover = Color::Black;
    Sums total;
    std::vector<Edge> edges;
    // RAVE: by point, the games through this node in which the mover got there first. The last
    // place stands for a pass, and stays empty.
    std::vector<Sums> firstPlays;
  };

  struct State {
    Board board;
    int passes = 0;

    State after(Move move) const;
  };

  // An edge that the batch has taken.
  struct Step {
    Node* node;
    Edge* edge;
    int stepBefore;  // -1 at the root
    int playouts = 0;
  };

  class Urgency;

  std::size_t placeOf(Move move) const;
  Node& nodeFor(const State& state);
  bool repeats(const Board& board, Move move) const;
  void descend(Node& node, const State& state, int stepBefore, int playouts, int depth);
  void deal(Node& node, const Board& board, int stepBefore, int playouts);
  void backUp(int lastStep, int score, const PlayoutDetail& detail);

  State state_;
  double komi_;
  std::uint64_t seed_;
  PlayBatch play_;
  Rules rules_;
  std::vector<std::uint64_t> earlierBoards_;       // of the game, and then of the descent
  std::unordered_map<std::uint64_t, Node> nodes_;  // transpositions share one
  Node* root_;

  // The batch in flight.
  std::vector<Step> steps_;
  std::vector<Board> leaves_;
  std::vector<Playout> playouts_;
  std::vector<int> lastSteps_;  // one for each playout
};

}  // namespace yomi
