// Searches many positions, each on one thread. They share at most a network's cache and a device's
// batches, so this scales better than any search of a single position, and gives the same results
// on any threads and device.
#pragma once

#include <exception>
#include <vector>

#include "engine/analyst.hpp"
#include "parallel/resumable_loop.hpp"

namespace yomi {

struct BatchJob {
  AnalysisRequest request;
  std::uint32_t visits = 0;
};

struct BatchResult {
  std::size_t job;
  AnalysisReport report;
};

class AnalysisBatch {
 public:
  explicit AnalysisBatch(std::vector<BatchJob> jobs);

  // Returns the searches that were finished in this slice. If one fails, those are returned all the
  // same, and the next call throws.
  std::vector<BatchResult> advance(const Slice& slice);

 private:
  int searchesToFillDevice(int threads) const;

  std::vector<BatchJob> jobs_;
  ResumableLoop<Analyst> loop_;
  std::exception_ptr failure_;
};

}  // namespace yomi
