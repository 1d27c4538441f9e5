// A back end that reads all of a position, costs nothing, and keeps note of its batches.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <chrono>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "evaluation/evaluator.hpp"
#include "go/hash.hpp"
#include "parallel/interruption.hpp"

namespace yomi::test {

class WatchfulBackEnd final : public evaluation::BackEnd {
 public:
  struct Notes {
    std::vector<std::uint64_t> keys;  // of every query, in order
    std::vector<std::size_t> batchSizes;
  };

  explicit WatchfulBackEnd(std::chrono::milliseconds delay = {}) : delay_(delay) {}

  Notes notes() const {
    const std::scoped_lock lock(mutex_);
    return notes_;
  }

  void failNext(int batches) { failures_ = batches; }
  // Sets `flag` in the middle of the batch that holds that query.
  void interruptAt(std::size_t query, std::atomic<bool>& flag) { interrupt_ = {query, &flag}; }

  void claimDevice(int queriesToFill) { queriesToFill_ = queriesToFill; }

  int queriesToFillDevice(BoardSize /*size*/) const override { return queriesToFill_; }
  int queriesAtOnce(BoardSize /*size*/) const override { return 4; }
  bool isRough() const override { return false; }

  std::uint64_t keyOf(const Position& position) const override {
    auto key = std::bit_cast<std::uint64_t>(position.komi());
    key =
        extendHash(extendHash(key, position.rules().allowsSuicide), position.board().size().width);
    key = extendHash(extendHash(key, position.passesInARow()), position.board().extraBlackStones());
    for (const Position* each = &position; each != nullptr; each = each->previous()) {
      key = extendHash(key, each->board().hash());
    }
    return key;
  }

  // Equal priors for the points, and a lead that tells every key and symmetry apart.
  evaluation::Evaluation answerTo(const Position& position, int symmetry) const {
    const Board& board = position.board();
    evaluation::Evaluation answer;
    const Bitboard legal = board.legalPoints();
    legal.forEach([&](Point point) {
      answer.policy.points[board.size().placeOf(point)] = 1 / static_cast<float>(legal.count());
    });
    answer.policy.pass = legal.any() ? 0 : 1;
    answer.value = 0.5F;
    answer.lead = static_cast<double>(extendHash(keyOf(position), symmetry) % 100'000) / 100'000;
    return answer;
  }

  void evaluate(std::span<const evaluation::Query> batch) override {
    begin(batch);
    std::this_thread::sleep_for(delay_);
    for (const auto& query : batch) *query.answer = answerTo(*query.position, query.symmetry);
    throwIfInterrupted();
    if (failures_-- > 0) throw std::runtime_error("a simulated fault");
  }

 private:
  void begin(std::span<const evaluation::Query> batch) {
    const std::scoped_lock lock(mutex_);
    for (const auto& query : batch) notes_.keys.push_back(keyOf(*query.position));
    if (interrupt_.second != nullptr && notes_.keys.size() >= interrupt_.first) {
      *std::exchange(interrupt_.second, nullptr) = true;
    }
    notes_.batchSizes.push_back(batch.size());
  }

  int queriesToFill_ = 0;
  std::chrono::milliseconds delay_;
  std::atomic<int> failures_{0};
  mutable std::mutex mutex_;
  Notes notes_;  // guarded by `mutex_`, as is the next
  std::pair<std::size_t, std::atomic<bool>*> interrupt_{};
};

// An evaluator, and a view of its back end.
struct Watched {
  explicit Watched(std::size_t cacheBytes = 1 << 24, std::chrono::milliseconds delay = {})
      : backEnd(new WatchfulBackEnd(delay)),
        shared(std::make_shared<evaluation::Evaluator>(std::unique_ptr<WatchfulBackEnd>(backEnd),
                                                       cacheBytes)),
        evaluator(*shared) {}

  WatchfulBackEnd* backEnd;
  std::shared_ptr<evaluation::Evaluator> shared;
  evaluation::Evaluator& evaluator;
};

}  // namespace yomi::test
