// Runs trials of the `network` policy, each on one thread and over as many slices as it takes.
#pragma once

#include <memory>
#include <vector>

#include "evaluation/evaluator.hpp"
#include "parallel/resumable_loop.hpp"
#include "trial/network_search.hpp"

namespace yomi {

struct ReadingRequest {
  struct Trial {
    Move move;
    std::uint64_t seed;
    int index;
  };

  Position position;
  std::shared_ptr<evaluation::Evaluator> network;
  std::vector<Trial> trials;  // they are begun in this order
};

struct FinishedReading {
  std::size_t trial;  // its place in the request
  Reading reading;
  bool isFromDevice;  // whether a device answered any queries while it ran
};

class ReadingBatch {
 public:
  // Throws std::invalid_argument if a move is illegal.
  explicit ReadingBatch(ReadingRequest request);
  ReadingBatch(const ReadingBatch&) = delete;
  ReadingBatch& operator=(const ReadingBatch&) = delete;

  // Returns the trials that were finished in this slice.
  std::vector<FinishedReading> advance(const Slice& slice);

 private:
  struct Trial {
    NetworkSearch search;
    std::uint64_t earlierAnswersFromDevice;
  };

  ReadingRequest request_;
  std::vector<Position> starts_;  // one for each trial; they refer to the request's position
  ResumableLoop<Trial> loop_;
};

}  // namespace yomi
