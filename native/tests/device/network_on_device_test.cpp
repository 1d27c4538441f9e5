// Whole networks on the simulated device, and the jobs that use them there.
#include <doctest/doctest.h>

#include "engine/analysis_batch.hpp"
#include "engine/reading_batch.hpp"
#include "network/gpu/probes.hpp"
#include "network/katago/read_model.hpp"
#include "network/placed_network.hpp"
#include "tests/device/simulated_device.hpp"
#include "tests/support/analysis.hpp"
#include "tests/support/network_file.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/random_network.hpp"

namespace yomi::test {
namespace {

using evaluation::Evaluation;

std::shared_ptr<network::EmbeddedBackEnd> embeddedOnCpu() {
  return std::make_shared<network::EmbeddedBackEnd>(embeddedNetworkFile());
}

std::shared_ptr<katago::CpuBackEnd> randomKataGo(int version) {
  return std::make_shared<katago::CpuBackEnd>(katago::readModel(bytesOf(randomNetwork({version}))));
}

template <class Cpu>
void checkWhole(const std::shared_ptr<Cpu>& cpu, BoardSize size) {
  if (!isAffordable(size)) return;
  INFO(size.width, "x", size.height);
  SimulatedDevice simulated({4, 1, 1});
  const gpu::Probes probes(size);
  std::vector<Evaluation> expected(gpu::Probes::kCount);
  std::vector<Evaluation> answers(expected.size());
  cpu->evaluate(probes.queriesFor(expected));
  gpu::residentOf(cpu, simulated)->evaluate(probes.queriesFor(answers));
  CHECK(answers == expected);
  CHECK(expected[0] != expected[1]);
}

TEST_CASE("whole networks give the CPU's bits on the GPU") {
  checkWhole(randomKataGo(8), {9, 9});
  checkWhole(randomKataGo(17), {5, 4});
  checkWhole(randomKataGo(17), {19, 13});
  checkWhole(embeddedOnCpu(), {3, 4});
  checkWhole(embeddedOnCpu(), {19, 19});
}

// Without a cache, so that the device is asked about everything.
struct Rig {
  template <class Cpu>
  explicit Rig(const std::shared_ptr<Cpu>& cpu, Faults faults = {})
      : simulated(new SimulatedDevice({4, 1, 1}, faults)),
        accelerator(std::unique_ptr<SimulatedDevice>(simulated)),
        network(cpu, 0) {}

  const PlacedNetwork::Evaluator& placed(bool isHybrid = false) {
    return network.on({&accelerator, isHybrid});
  }
  std::uint64_t answersFromDevice(bool isHybrid = false) {
    return placed(isHybrid)->backEnd().answersFromDevice();
  }

  void checkAnswer(BoardSize size, std::uint64_t seed, bool isHybrid = false) {
    const Position position(randomPosition(size, seed), {}, {}, 0.5);
    CHECK(placed(isHybrid)->evaluate(position, 0) == network.onCpu()->evaluate(position, 0));
  }

  SimulatedDevice* simulated;
  device::Accelerator accelerator;
  PlacedNetwork network;
};

constexpr BoardSize kTiny{2, 2};

TEST_CASE("a network goes up once, and is checked once on each board size") {
  Rig rig(embeddedOnCpu());
  rig.checkAnswer(kTiny, 1);
  CHECK(rig.simulated->rounds() == 3);
  const std::size_t bytesUp = rig.simulated->bytesUp();
  rig.checkAnswer(kTiny, 2);
  CHECK(rig.simulated->rounds() == 4);
  CHECK(rig.simulated->bytesUp() - bytesUp == sizeof(network::Features));
  rig.checkAnswer({3, 3}, 3);
  CHECK(rig.simulated->rounds() == 7);
  CHECK(rig.answersFromDevice() == 3);
}

TEST_CASE("the CPU answers for a GPU that differs, has no memory or fails") {
  struct Case {
    Faults faults;
    const char* reason;
    std::uint64_t answersFromDevice;
  };
  const auto check = [](const auto& cpu, const Case& each) {
    Rig rig(cpu, each.faults);
    for (const int seed : {1, 2, 3}) rig.checkAnswer(kTiny, seed);
    CHECK(rig.accelerator.failure() == each.reason);
    CHECK(rig.answersFromDevice() == each.answersFromDevice);
    CHECK(rig.placed()->backEnd().queriesToFillDevice(kTiny) == 0);
  };
  check(embeddedOnCpu(), {{.flipsBits = true}, "its evaluations differ from the CPU's", 0});
  check(embeddedOnCpu(), {{.roundsBeforeError = 3}, "a simulated fault", 1});
  check(randomKataGo(17), {{.memoryBytes = 200'000}, "out of simulated memory", 0});
}

TEST_CASE("beside a slow GPU, a thread evaluates for itself") {
  Rig rig(embeddedOnCpu(), {.delayPerRound = std::chrono::milliseconds(100)});
  for (int seed = 0; seed < 10; ++seed) rig.checkAnswer(kTiny, seed, true);
  CHECK(rig.answersFromDevice(true) < 3);
  CHECK(!rig.accelerator.failure());
}

TEST_CASE("the CPU takes only what the device is the slower for, and tries the device again") {
  using Seconds = gpu::Race::Seconds;
  gpu::Race race;
  race.noteCpu(2, Seconds(2));
  CHECK(!race.cpuWins(1));
  race.noteDevice(1, Seconds(2));
  race.noteDevice(8, Seconds(3));
  CHECK(!race.cpuWins(8));
  int wins = 0;
  while (race.cpuWins(1)) ++wins;
  CHECK(wins == 16);
}

TEST_CASE("one thread's searches fill the GPU's batches together, and it changes no result") {
  for (const Faults& faults : {Faults{}, Faults{.roundsBeforeError = 9}}) {
    Rig rig(embeddedOnCpu(), faults);
    std::vector<BatchJob> jobs;
    for (std::uint32_t i = 0; i < 4; ++i) {
      jobs.push_back({requestFor(randomPosition({3, 3}, i)), 6});
      jobs.back().request.options.network = rig.placed();
    }
    const std::vector<BatchResult> results = AnalysisBatch(jobs).advance({.threads = 1});
    CHECK(results.size() == jobs.size());
    CHECK(rig.answersFromDevice() > 0);
    for (const auto& [job, report] : results) {
      jobs[job].request.options.network = rig.network.onCpu();
      CHECK(report.branches == analyse(jobs[job].request, 6).branches);
    }
  }
}

TEST_CASE("a comparison's trials share the GPU's batches, and read as on the CPU") {
  Rig rig(embeddedOnCpu(), {.delayPerRound = std::chrono::milliseconds(10)});
  const auto readOn = [](const PlacedNetwork::Evaluator& network, bool isDevice) {
    ReadingRequest request{{Board::empty(kTiny), {}, {}, 0.5}, network, {}};
    for (std::uint64_t seed = 0; seed < 6; ++seed)
      request.trials.push_back({Move(Point(0, 0)), seed, 0});
    std::vector<Reading> readings(request.trials.size());
    for (const FinishedReading& each : ReadingBatch(request).advance({.threads = 1})) {
      readings[each.trial] = each.reading;
      CHECK(each.isFromDevice == isDevice);
    }
    return readings;
  };
  const std::vector<Reading> onDevice = readOn(rig.placed(), true);
  CHECK(onDevice == readOn(rig.network.onCpu(), false));
  CHECK(rig.simulated->rounds() < rig.answersFromDevice());
}

}  // namespace
}  // namespace yomi::test
