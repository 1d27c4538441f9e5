#include "engine/analysis_batch.hpp"

#include "evaluation/evaluator.hpp"

namespace yomi {

AnalysisBatch::AnalysisBatch(std::vector<BatchJob> jobs)
    : jobs_(std::move(jobs)), loop_(jobs_.size()) {
  for (BatchJob& job : jobs_) job.request.options.fillsDevice = false;
}

// Each job's memory is one thread's share, and together they keep to the whole.
int AnalysisBatch::searchesToFillDevice(int threads) const {
  constexpr std::size_t kMostSearches = 64;
  constexpr std::size_t kBytesPerVisit = 1024;
  if (jobs_.empty() || !jobs_.front().request.options.network) return 0;
  const auto& [request, visits] = jobs_.front();
  const evaluation::BackEnd& backEnd = request.options.network->backEnd();
  const BoardSize size = request.start.size();
  const std::size_t wanted = backEnd.queriesToFillDevice(size) / backEnd.queriesAtOnce(size);
  const std::size_t affordable =
      threads * request.options.memoryBytes / (kBytesPerVisit * (visits + 1));
  return static_cast<int>(std::min({wanted, affordable, jobs_.size(), kMostSearches}));
}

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
    loop_.run(slice, begin, search, searchesToFillDevice(slice.threads));
  } catch (...) {
    failure_ = std::current_exception();
    if (results.empty()) throw;
  }
  return results;
}

}  // namespace yomi
