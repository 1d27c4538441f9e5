// Judges leaves by the network, with a few playouts where those help, and gives the search its
// priors.
#pragma once

#include <array>
#include <vector>

#include "engine/playout_evaluator.hpp"
#include "network/opinion.hpp"

namespace yomi {

class NetworkEvaluator final : public search::Evaluator<GoGame>, public Adviser {
 public:
  // An evaluation counts wins and points in this many parts.
  static constexpr int kResolution = 32;

  // Its cache of priors takes `cacheBytes`.
  NetworkEvaluator(const network::Weights& weights, const Terms& terms, BoardSize size,
                   std::size_t cacheBytes);

  void evaluate(std::span<const Board* const> leaves, std::uint64_t firstIndex,
                std::span<search::Evaluation<GoGame>> evaluations) override;
  void advise(const Board& board, bool isRoot, std::vector<search::Option<Move>>& options) override;

 private:
  // Below the root, a node has this many moves. It is some ten times smaller for it on 19x19.
  static constexpr std::size_t kShortList = 32;

  // A leaf becomes a node at its second visit, and then needs the priors from its first.
  struct alignas(kCacheLine) CachedPriors {
    SpinLock lock;
    std::uint64_t key = 0;  // guarded by `lock`, as is the rest
    std::size_t count = 0;
    std::array<search::Option<Move>, kShortList> options;
  };

  std::uint64_t keyOf(const Board& board) const;
  network::Opinion opinionOf(const Board& board) const;
  void remember(const Board& board, const network::Opinion& opinion);

  const network::Weights& weights_;
  Terms terms_;
  PlayoutEvaluator playouts_;
  int playoutsPerLeaf_;
  std::vector<CachedPriors> cache_;
};

}  // namespace yomi
