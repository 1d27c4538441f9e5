#include "engine/reading_batch.hpp"

#include <stdexcept>

#include "parallel/interruption.hpp"

namespace yomi {
namespace {

// A trial asks about one position at a time. More at once would fill batches better, but each would
// take longer, and those that a time limit cuts short are lost.
constexpr int kMostTrialsOnDevice = 16;

}  // namespace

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
  const evaluation::BackEnd& backEnd = request_.network->backEnd();
  const auto begin = [&](std::size_t place) {
    const ReadingRequest::Trial& trial = request_.trials[place];
    return Trial{{starts_[place], trial.seed, trial.index}, backEnd.answersFromDevice()};
  };
  std::mutex finishedGuard;
  std::vector<FinishedReading> finished;
  const auto read = [&](std::size_t place, Trial& trial, const Slice& alone) {
    const Interruptible interruptible(alone.interrupted);
    try {
      const std::optional<Reading> reading = trial.search.advance(network, alone);
      if (!reading) return false;
      const bool isFromDevice = backEnd.answersFromDevice() > trial.earlierAnswersFromDevice;
      const std::scoped_lock lock(finishedGuard);
      finished.push_back({place, *reading, isFromDevice});
      return true;
    } catch (const Interrupted&) {
      return false;
    }
  };
  const int toFillDevice = backEnd.queriesToFillDevice(request_.position.board().size());
  loop_.run(slice, begin, read, std::min(toFillDevice, kMostTrialsOnDevice));
  return finished;
}

}  // namespace yomi
