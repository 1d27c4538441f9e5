#include "evaluation/queue.hpp"

#include <doctest/doctest.h>

#include "tests/support/positions.hpp"
#include "tests/support/side_by_side.hpp"
#include "tests/support/watchful_back_end.hpp"

namespace yomi::test {
namespace {

using namespace evaluation;
using namespace std::chrono_literals;

// Asks about `count` boards, and says whether each got its own answer.
bool ask(Queue& queue, const WatchfulBackEnd& backEnd, int count, std::uint64_t seed) {
  std::vector<Position> positions;
  std::vector<Evaluation> answers(count);
  std::vector<Query> queries;
  positions.reserve(count);
  for (int i = 0; i < count; ++i) {
    positions.push_back({randomPosition({5, 5}, extendHash(seed, i)), {}, {}, 0});
    queries.push_back({&positions.back(), i % kSymmetries, &answers[i]});
  }
  queue.evaluate(queries);
  return std::ranges::all_of(queries, [&](const Query& query) {
    return *query.answer == backEnd.answerTo(*query.position, query.symmetry);
  });
}

TEST_CASE("a back end that wants no batches is called by each thread for itself, side by side") {
  WatchfulBackEnd backEnd({.batchSize = 1}, 50ms);
  Queue queue(backEnd);
  sideBySide(3, [&](int thread) {
    CHECK(ask(queue, backEnd, 4, thread));
    CHECK(std::ranges::count(backEnd.notes().threads, std::this_thread::get_id()) == 1);
  });
  CHECK(backEnd.notes().largestBatch == 4);
  CHECK(backEnd.notes().mostAtOnce > 1);
}

TEST_CASE("a lone caller waits for nobody, and its order is cut to the batch size") {
  WatchfulBackEnd backEnd({.batchSize = 8});
  Queue queue(backEnd);
  CHECK(ask(queue, backEnd, 0, 0));
  CHECK(ask(queue, backEnd, 19, 0));
  CHECK(backEnd.notes().threads.size() == 3);
  CHECK(backEnd.notes().largestBatch == 8);
}

TEST_CASE("threads fill a batch together, within the appetite, and each query is run once") {
  for (const int atOnce : {1, 2}) {
    WatchfulBackEnd backEnd({.batchSize = 7, .batchesAtOnce = atOnce}, 5ms);
    Queue queue(backEnd);
    sideBySide(8, [&](int thread) {
      for (int round = 0; round < 6; ++round) CHECK(ask(queue, backEnd, 3, 100 * thread + round));
    });
    const WatchfulBackEnd::Notes notes = backEnd.notes();
    CHECK(notes.keys.size() == 8 * 6 * 3);
    CHECK(notes.largestBatch == 7);
    CHECK(notes.mostAtOnce == atOnce);
  }
}

TEST_CASE("a failed batch throws in all who shared it, and the queue goes on") {
  WatchfulBackEnd backEnd({.batchSize = 16}, 5ms);
  Queue queue(backEnd);
  backEnd.failNext(4);
  sideBySide(4, [&](int thread) {
    CHECK_THROWS_WITH(ask(queue, backEnd, 3, thread), "a simulated fault");
  });
  backEnd.failNext(0);
  CHECK(ask(queue, backEnd, 3, 0));
}

}  // namespace
}  // namespace yomi::test
