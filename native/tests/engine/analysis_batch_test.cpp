#include "engine/analysis_batch.hpp"

#include <doctest/doctest.h>

#include "tests/support/analysis.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/watchful_back_end.hpp"

namespace yomi::test {
namespace {

TEST_CASE("a batch gives each position what it would get alone, over any slices and threads") {
  std::vector<BatchJob> jobs;
  for (std::uint32_t i = 0; i < 7; ++i)
    jobs.push_back({requestFor(randomPosition({6, 6}, i)), 300 + 200 * i});
  AnalysisBatch batch(jobs);
  for (std::size_t finished = 0; finished < jobs.size();) {
    for (const auto& [job, report] :
         batch.advance({3, Slice::Clock::now() + std::chrono::milliseconds(2), nullptr})) {
      CHECK(report.branches == analyse(jobs[job].request, jobs[job].visits).branches);
      ++finished;
    }
  }
}

TEST_CASE("a batch's searches fill a network's batches together, and it changes no result") {
  Watched together({.batchSize = 16}, 1 << 24, std::chrono::milliseconds(2));
  std::vector<BatchJob> jobs;
  for (std::uint32_t i = 0; i < 6; ++i) {
    jobs.push_back({requestFor(randomPosition({13, 8}, i)), 40});
    jobs.back().request.options.network = together.shared;
  }
  const std::vector<BatchResult> results = AnalysisBatch(jobs).advance({.threads = 6});
  CHECK(results.size() == jobs.size());
  // One search gathers four leaves at most.
  CHECK(together.backEnd->notes().largestBatch > 4);
  for (const auto& [job, report] : results) {
    Watched alone({}, 0);
    jobs[job].request.options.network = alone.shared;
    CHECK(report.branches == analyse(jobs[job].request, 40).branches);
  }
}

TEST_CASE("a batch hands over what it has finished before it reports a failure") {
  std::vector<BatchJob> jobs(2, {requestFor(randomPosition({6, 6}, 0)), 50});
  jobs.back().request.moves.assign(2, Move(Point(0, 0)));
  AnalysisBatch batch(jobs);
  CHECK(batch.advance({}).size() == 1);
  CHECK_THROWS_WITH(batch.advance({}), "a move of the game is illegal");
}

}  // namespace
}  // namespace yomi::test
