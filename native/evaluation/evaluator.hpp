// A back end with its queue and its cache, which all the searches that use it share. Neither ever
// changes a result.
#pragma once

#include <atomic>
#include <memory>

#include "evaluation/cache.hpp"
#include "evaluation/queue.hpp"

namespace yomi::evaluation {

// Any thread may call any member.
class Evaluator {
 public:
  Evaluator(std::unique_ptr<BackEnd> backEnd, std::size_t cacheBytes)
      : backEnd_(std::move(backEnd)), queue_(*backEnd_), cache_(cacheBytes) {}

  const BackEnd& backEnd() const { return *backEnd_; }

  // Under one seed, positions with one key have one evaluation.
  std::uint64_t keyOf(const Position& position) const { return backEnd_->keyOf(position); }

  // The seed chooses which way up each board is seen.
  void evaluate(std::span<const Position* const> positions, std::uint64_t seed,
                std::span<Evaluation> evaluations);

  Evaluation recallOrEvaluate(const Position& position, int symmetry);

  // Never from the cache.
  Evaluation evaluate(const Position& position, int symmetry);

  // How many the back end has made for searches. A visit that the cache answers costs none.
  std::uint64_t evaluationCount() const { return evaluationCount_; }

  // Frees what the cache holds.
  void forget() { cache_.clear(); }

 private:
  std::unique_ptr<BackEnd> backEnd_;
  Queue queue_;
  Cache cache_;
  std::atomic<std::uint64_t> evaluationCount_{0};
};

}  // namespace yomi::evaluation
