// Short ways to ask for an analysis and to read it.
#pragma once

#include "engine/analyst.hpp"

namespace yomi::test {

inline AnalysisRequest requestFor(const Board& start,
                                  search::Parallelism parallelism = search::Parallelism::Tree,
                                  int threads = 1) {
  AnalysisRequest request;
  request.start = start;
  request.komi = 0.5;
  request.options.parallelism = parallelism;
  request.options.threads = threads;
  return request;
}

inline AnalysisReport analyse(const AnalysisRequest& request, std::uint32_t visits) {
  Analyst analyst;
  analyst.setPosition(request);
  analyst.run(visits, {.threads = request.options.threads});
  return analyst.report();
}

inline Move bestMove(const AnalysisReport& report) {
  return report.candidates.front().variation.front();
}

inline std::uint32_t visitsOf(const AnalysisReport& report, Move move) {
  for (const auto& candidate : report.candidates) {
    if (candidate.variation.front() == move) return candidate.tally.visits;
  }
  return 0;
}

}  // namespace yomi::test
