#include "engine/analysis_batch.hpp"

namespace yomi {

std::vector<BatchResult> AnalysisBatch::advance(const Slice& slice) {
  if (failure_) std::rethrow_exception(failure_);
  std::mutex resultsGuard;
  std::vector<BatchResult> results;
  const auto begin = [&](std::size_t job) {
    Analyst analyst;
    analyst.setPosition(jobs_[job].request);
    return analyst;
  };
  const auto search = [&](std::size_t job, Analyst& analyst, const Slice& alone) {
    analyst.run(jobs_[job].visits, alone);
    if (analyst.visits() < jobs_[job].visits) return false;
    BatchResult result{job, analyst.report()};
    const std::scoped_lock lock(resultsGuard);
    results.push_back(std::move(result));
    return true;
  };
  try {
    loop_.run(slice, begin, search);
  } catch (...) {
    failure_ = std::current_exception();
    if (results.empty()) throw;
  }
  return results;
}

}  // namespace yomi
