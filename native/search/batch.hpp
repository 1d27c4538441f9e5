// The playouts of one descent, from selection to back-up. Each thread reuses its own.
#pragma once

#include <span>
#include <vector>

#include "search/node.hpp"

namespace yomi::search {

template <Game G>
struct Batch {
  using Move = typename G::Move;

  // The descent is depth-first, so the playouts below any edge lie next to each other.
  struct Step {
    Edge<Move>* edge;
    Node<Move>* child;
    std::uint32_t visitsBefore;
    int playouts;
    int firstPlayout = 0;
  };

  // A node that the descent went through. It comes before those below it.
  struct Visit {
    Node<Move>* node;
    std::size_t firstStep;
    std::size_t endStep;
  };

  std::vector<Visit> visits;
  std::vector<Step> steps;
  std::vector<typename G::Leaf> leaves;
  std::vector<const typename G::Leaf*> leafOfPlayout;
  std::vector<Evaluation<G>> evaluations;
  std::uint64_t firstIndex = 0;  // the first playout's place in the random stream
  int gamesPerPlayout = 1;       // more when a block of games is played in each one's place

  // Scratch space.
  std::vector<float> urgencies;
  std::vector<Option<Move>> options;
  std::vector<Tally> raveByMove = std::vector<Tally>(Move::kIndexCount);

  void reset(int playouts, std::uint64_t index, int games = 1) {
    visits.clear();
    steps.clear();
    leaves.clear();
    leaves.reserve(playouts);  // so that pointers to them stay valid
    leafOfPlayout.clear();
    evaluations.resize(playouts);
    firstIndex = index;
    gamesPerPlayout = games;
  }

  void addLeaf(const typename G::Leaf& leaf, int playouts) {
    leaves.push_back(leaf);
    leafOfPlayout.insert(leafOfPlayout.end(), playouts, &leaves.back());
  }

  // Evaluates one of `parts` equal shares of the playouts.
  void evaluate(Evaluator<G>& evaluator, std::size_t part = 0, std::size_t parts = 1) {
    const std::size_t begin = evaluations.size() * part / parts;
    const std::size_t count = evaluations.size() * (part + 1) / parts - begin;
    evaluator.evaluate(std::span(leafOfPlayout).subspan(begin, count), firstIndex + begin,
                       std::span(evaluations).subspan(begin, count));
  }
};

}  // namespace yomi::search
