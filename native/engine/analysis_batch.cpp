#include "engine/analysis_batch.hpp"

namespace yomi {

std::vector<BatchResult> AnalysisBatch::advance(const Slice& slice) {
  std::mutex resultsGuard;
  std::vector<BatchResult> results;
  const auto begin = [&](std::size_t job) {
    Analyst analyst;
    analyst.setPosition(jobs_[job].request);
    return analyst;
  };
  loop_.run(slice, begin, [&](std::size_t job, Analyst& analyst, const Slice& alone) {
    analyst.run(jobs_[job].visits, alone);
    if (analyst.visits() < jobs_[job].visits) return false;
    BatchResult result{job, analyst.report()};
    const std::scoped_lock lock(resultsGuard);
    results.push_back(std::move(result));
    return true;
  });
  return results;
}

}  // namespace yomi
