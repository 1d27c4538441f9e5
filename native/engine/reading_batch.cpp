#include "engine/reading_batch.hpp"

#include <stdexcept>

#include "parallel/interruption.hpp"

namespace yomi {

ReadingBatch::ReadingBatch(ReadingRequest request)
    : request_(std::move(request)), loop_(request_.trials.size()) {
  starts_.reserve(request_.trials.size());
  for (const ReadingRequest::Trial& trial : request_.trials) {
    if (!request_.position.isLegal(trial.move)) {
      throw std::invalid_argument("the candidate move is illegal");
    }
    starts_.push_back(request_.position.after(trial.move));
  }
}

std::vector<FinishedReading> ReadingBatch::advance(const Slice& slice) {
  const NetworkSearch::Network network = [&](const Position& position, int symmetry) {
    return request_.network->recallOrEvaluate(position, symmetry);
  };
  const auto begin = [&](std::size_t trial) {
    return NetworkSearch(starts_[trial], request_.trials[trial].seed, request_.trials[trial].index);
  };
  std::mutex finishedGuard;
  std::vector<FinishedReading> finished;
  loop_.run(slice, begin, [&](std::size_t trial, NetworkSearch& search, const Slice& alone) {
    const Interruptible interruptible(alone.interrupted);
    try {
      const std::optional<Reading> reading = search.advance(network, alone);
      const std::scoped_lock lock(finishedGuard);
      if (reading) finished.push_back({trial, *reading});
      return reading.has_value();
    } catch (const Interrupted&) {
      return false;
    }
  });
  return finished;
}

}  // namespace yomi
