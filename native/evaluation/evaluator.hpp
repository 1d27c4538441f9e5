// A back end with its cache, which all the searches that use it share. That never changes a result.
#pragma once

#include <atomic>
#include <memory>

#include "evaluation/cache.hpp"

namespace yomi::evaluation {

// Any thread may call any member.
class Evaluator {
 public:
  Evaluator(std::shared_ptr<BackEnd> backEnd, std::size_t cacheBytes)
      : backEnd_(std::move(backEnd)), memory_(std::make_shared<Memory>(cacheBytes)) {}
  // For the same network as `twin`'s, computed elsewhere. They share the cache and the count.
  Evaluator(std::shared_ptr<BackEnd> backEnd, const Evaluator& twin)
      : backEnd_(std::move(backEnd)), memory_(twin.memory_) {}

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
  std::uint64_t evaluationCount() const { return memory_->evaluationCount; }

  // Frees what the cache holds.
  void forget() { memory_->cache.clear(); }

 private:
  struct Memory {
    explicit Memory(std::size_t cacheBytes) : cache(cacheBytes) {}

    Cache cache;
    std::atomic<std::uint64_t> evaluationCount{0};
  };

  std::shared_ptr<BackEnd> backEnd_;
  std::shared_ptr<Memory> memory_;
};

}  // namespace yomi::evaluation
