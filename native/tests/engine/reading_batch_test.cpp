#include "engine/reading_batch.hpp"

#include <doctest/doctest.h>

#include "network/cpu/back_end.hpp"
#include "network/embedded_back_end.hpp"
#include "network/katago/read_model.hpp"
#include "parallel/interruption.hpp"
#include "tests/support/network_file.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/random_network.hpp"

namespace yomi::test {
namespace {

using Network = std::shared_ptr<evaluation::Evaluator>;
using Readings = std::vector<Reading>;

constexpr std::size_t kRoomyCache = std::size_t{1} << 22;

Network embeddedNetwork(std::size_t cacheBytes = kRoomyCache) {
  return std::make_shared<evaluation::Evaluator>(
      std::make_unique<network::EmbeddedBackEnd>(embeddedNetworkFile()), cacheBytes);
}

Network randomModelOn(const katago::Kernel& kernel, int version) {
  auto model = katago::readModel(bytesOf(randomNetwork({version})));
  return std::make_shared<evaluation::Evaluator>(
      std::make_unique<katago::CpuBackEnd>(std::move(model), kernel), kRoomyCache);
}

ReadingRequest trialsOf(const Position& position, Move move, Network network, int count) {
  ReadingRequest request{position, std::move(network), {}};
  for (int index = 0; index < count; ++index) request.trials.push_back({move, 7, index});
  return request;
}

Readings readAll(const ReadingRequest& request, int threads = 1) {
  ReadingBatch batch(request);
  Readings readings(request.trials.size());
  for (std::size_t left = readings.size(); left > 0;) {
    const Slice slice{threads, Slice::Clock::now() + std::chrono::milliseconds(1)};
    for (const auto& [trial, reading, isFromDevice] : batch.advance(slice)) {
      readings[trial] = reading;
      --left;
    }
  }
  return readings;
}

std::uint64_t digestOf(const Readings& readings) {
  std::uint64_t digest = 0;
  for (const auto& [winRate, lead, swing] : readings) {
    for (const std::int64_t part : {winRate, lead, swing}) digest = extendHash(digest, part);
  }
  return digest % 1'000'000'000;
}

TEST_CASE("a reading depends on its index, not on order, slices, threads or the cache") {
  const Position position(straightThree(), {}, {}, 0.5);
  ReadingRequest request = trialsOf(position, Move(Point(0, 0)), embeddedNetwork(), 4);
  Readings inOrder = readAll(request);
  CHECK(inOrder.front() != inOrder.back());

  request.network = embeddedNetwork(1);
  std::ranges::reverse(request.trials);
  std::ranges::reverse(inOrder);
  CHECK(readAll(request, 3) == inOrder);
}

TEST_CASE("a visit that is interrupted leaves no trace") {
  const Position start(straightThree(), {}, {}, 0.5);
  const Network network = embeddedNetwork();
  const auto read = [&](int failEvery) {
    int calls = 0;
    const NetworkSearch::Network failing = [&](const Position& position, int symmetry) {
      if (++calls % failEvery == 0) throw Interrupted();
      return network->recallOrEvaluate(position, symmetry);
    };
    NetworkSearch search(start, 1, 3);
    for (;;) {
      try {
        return search.advance(failing, {});
      } catch (const Interrupted&) {
        continue;
      }
    }
  };
  CHECK(read(2) == read(1000));
}

TEST_CASE("where dead stones must be captured, two passes end in a count of the board") {
  const Position position(straightThree(), {}, {.isFriendly = false}, 0.5);
  const Position passed = position.after(Move::pass());
  const NetworkSearch::Network unasked;
  const Position over = passed.after(Move::pass());
  // Black has 11 stones and 2 points, and White 15 stones and 7 points.
  CHECK(NetworkSearch(over, 1, 0).advance(unasked, {}) == Reading{0, -950, 0});
}

TEST_CASE("an illegal candidate is refused, and a suicide only where the rules forbid it") {
  const Board board = drawn({"X.O", "OOO", "..."}, Color::Black);
  const auto readUnder = [&](Rules rules) {
    return readAll(trialsOf({board, {}, rules, 0.5}, Move(Point(1, 0)), embeddedNetwork(), 1));
  };
  CHECK_THROWS_AS(readUnder({}), std::invalid_argument);
  CHECK(readUnder({.allowsSuicide = true}).front().lead < 0);
}

// Users' saved comparisons rest on these numbers, which also hold the networks' own arithmetic. If
// one fails, restore the policy; never update the number.
TEST_SUITE("statistics") {
  TEST_CASE("version 1 of the network policy gives its golden readings with the embedded network") {
    const auto digestAfter = [](const Position& position, Move move) {
      return digestOf(readAll(trialsOf(position, move, embeddedNetwork(), 12)));
    };
    CHECK(digestAfter({straightThree(), {}, {.isFriendly = false}, 0.5}, Move(Point(1, 0))) ==
          397915193);
    CHECK(digestAfter({sekiWithEyes(), {}, kJapanese, 6.5}, Move::pass()) == 205535778);
    CHECK(digestAfter({randomPosition({9, 9}, 3), {}, {.hasButton = true}, 7}, Move::pass()) ==
          244453790);
    CHECK(digestAfter({Board::empty({19, 19}), {}, {}, 7.5}, Move(Point(3, 3))) == 426795622);
  }

  TEST_CASE("version 1 of the network policy gives its golden readings on every kernel") {
    const Position position(sekiWithEyes(), {}, kJapanese, 6.5);
    for (const katago::Kernel& kernel : katago::supportedKernels()) {
      const auto digestBy = [&](int version) {
        return digestOf(
            readAll(trialsOf(position, Move::pass(), randomModelOn(kernel, version), 3)));
      };
      CHECK(digestBy(8) == 413672264);
      CHECK(digestBy(17) == 58078901);
    }
  }
}

}  // namespace
}  // namespace yomi::test
