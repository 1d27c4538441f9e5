#include "engine/analysis_batch.hpp"

#include <doctest/doctest.h>

#include "tests/support/analysis.hpp"
#include "tests/support/positions.hpp"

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

TEST_CASE("a batch hands over what it has finished before it reports a failure") {
  std::vector<BatchJob> jobs(2, {requestFor(randomPosition({6, 6}, 0)), 50});
  jobs.back().request.moves.assign(2, Move(Point(0, 0)));
  AnalysisBatch batch(jobs);
  CHECK(batch.advance({}).size() == 1);
  CHECK_THROWS_WITH(batch.advance({}), "a move of the game is illegal");
}

}  // namespace
}  // namespace yomi::test
