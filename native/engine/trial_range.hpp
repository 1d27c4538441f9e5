// Runs a range of a rollout's trials, over as many slices as it takes. Each score depends on the
// request and the trial's index alone.
#pragma once

#include <atomic>
#include <optional>
#include <variant>
#include <vector>

#include "engine/searched_game.hpp"
#include "parallel/resumable_loop.hpp"

namespace yomi {

struct TrialRequest {
  Board position;
  std::optional<Move> move;  // the candidate; without one, the position itself is rolled out
  double komi = 0;
  std::variant<Policy, SearchPolicy> policy;
  std::uint64_t seed = 0;
  std::uint64_t firstIndex = 0;
  std::size_t count = 0;
  const Kernel* kernel = &supportedKernels().front();
};

class TrialRange {
 public:
  // Throws std::invalid_argument if the candidate is illegal.
  explicit TrialRange(const TrialRequest& request);

  // Returns whether every trial is done.
  bool advance(const Slice& slice);

  // Black's area less White's in each trial, before komi. Whole only when every trial is done.
  const std::vector<std::int16_t>& scores() const { return scores_; }

 private:
  void playChunks(Policy policy, const Slice& slice);
  bool searchGames(SearchPolicy policy, const Slice& slice);

  TrialRequest request_;
  Board start_;
  std::vector<std::int16_t> scores_;
  std::atomic<std::size_t> claimed_{0};
  ResumableLoop<SearchedGame> searchedGames_;
};

}  // namespace yomi
