#include "evaluation/evaluator.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "go/hash.hpp"

namespace yomi::evaluation {

void Evaluator::evaluate(std::span<const Position* const> positions, std::uint64_t seed,
                         std::span<Evaluation> evaluations) {
  std::vector<Query> queries;
  std::vector<std::uint64_t> keys;  // one for each query
  std::vector<std::pair<Evaluation*, const Evaluation*>> repeats;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const std::uint64_t stones = positions[i]->board().hash();
    const auto symmetry = static_cast<int>(extendHash(stones, seed) % kSymmetries);
    const std::uint64_t key = extendHash(keyOf(*positions[i]), symmetry);
    if (const auto known = memory_->cache.find(key)) {
      evaluations[i] = *known;
    } else if (const auto asked = std::ranges::find(keys, key); asked != keys.end()) {
      repeats.emplace_back(&evaluations[i], queries[asked - keys.begin()].answer);
    } else {
      queries.push_back({positions[i], symmetry, &evaluations[i]});
      keys.push_back(key);
    }
  }
  if (!queries.empty()) backEnd_->evaluate(queries);
  memory_->evaluationCount += queries.size();
  for (std::size_t i = 0; i < queries.size(); ++i) memory_->cache.keep(keys[i], *queries[i].answer);
  for (const auto& [repeat, original] : repeats) *repeat = *original;
}

Evaluation Evaluator::recallOrEvaluate(const Position& position, int symmetry) {
  const std::uint64_t key = extendHash(keyOf(position), symmetry);
  if (const auto known = memory_->cache.find(key)) return *known;
  const Evaluation evaluation = evaluate(position, symmetry);
  ++memory_->evaluationCount;
  memory_->cache.keep(key, evaluation);
  return evaluation;
}

Evaluation Evaluator::evaluate(const Position& position, int symmetry) {
  Evaluation evaluation;
  backEnd_->evaluate(std::array{Query{&position, symmetry, &evaluation}});
  return evaluation;
}

}  // namespace yomi::evaluation
