#include <doctest/doctest.h>

#include "device/cpu_player.hpp"
#include "engine/analyst.hpp"
#include "engine/trial_range.hpp"
#include "tests/device/simulated_device.hpp"
#include "tests/support/positions.hpp"
#include "tests/trial/reference_playout.hpp"

namespace yomi::test {
namespace {

using namespace std::chrono_literals;
using device::Accelerator;
using search::Parallelism;

constexpr device::Grid kGrid{2, 2, 8};
// The self-check takes four.
constexpr Faults kFailsMidway{.roundsBeforeError = 7};

Accelerator acceleratorWith(Faults faults = {}) {
  return Accelerator(std::make_unique<SimulatedDevice>(kGrid, faults));
}

TEST_CASE("the GPU's threads play the reference's games, on any grid") {
  SimulatedDevice device(kGrid);
  for (const Policy policy : {Policy::Light, Policy::Tactical}) {
    for (const BoardSize size :
         {BoardSize{2, 2}, {4, 3}, {9, 9}, {10, 4}, {13, 13}, {2, 14}, {19, 19}}) {
      if (!isAffordable(size)) continue;
      const Board start = randomPosition(size, size.points());
      const device::Draws draws{policy, 7, (std::uint64_t{1} << 32) - 3};
      std::vector<device::TrialSums> expected(size.points() > 100 ? 7 : 41);
      for (std::size_t i = 0; i < expected.size(); ++i) {
        const Playout playout{&start, TrialStream::of(draws.seed, draws.firstIndex + i)};
        expected[i].add(reference::playOut(policy, playout).areas.score(), 1);
      }
      for (const device::Grid grid : {device::Grid{3, 1, 1}, {1, 2, 3}, {2, 2, 32}}) {
        INFO(size.width, "x", size.height, " in blocks of ", grid.threadsPerBlock);
        device::StreamPlayer player(device, grid);
        const std::vector<std::size_t> ones(expected.size(), 1);
        CHECK(player.playTrials(draws, {start, ones, 1}) == expected);

        const std::array boards{start, randomPosition(size, 1), randomPosition(size, 2)};
        const device::Leaves leaves{boards, 5, 1};
        CHECK(player.playLeaves(draws, leaves) == device::CpuPlayer().playLeaves(draws, leaves));
      }
    }
  }
}

TEST_CASE("the GPU's threads count as the CPU does, under every kind of rules") {
  SimulatedDevice device(kGrid);
  for (const Rules rules :
       {kJapanese, Rules{.tax = Tax::InSeki}, Rules{.tax = Tax::InSekiAndTwoPerGroup}}) {
    const std::array boards{randomPosition({6, 5}, 1), randomPosition({6, 5}, 2)};
    const device::Draws draws{Policy::Tactical, 3, 0, rules};
    const device::Leaves leaves{boards, 40, 0.5};
    const device::LeafSums sums = device::StreamPlayer(device, kGrid).playLeaves(draws, leaves);
    CHECK(sums == device::CpuPlayer().playLeaves(draws, leaves));
  }
}

TEST_CASE("the GPU adds a rollout's trials up, and sends back nothing but the sums") {
  SimulatedDevice device(kGrid);
  const Board start = Board::empty({2, 2});
  // Past one batch of the summing kernel, where a sanitizer can afford it.
  const std::array<std::size_t, 3> lengths{1, 130, isAffordable({19, 19}) ? 33'000U : 300U};
  const device::Draws draws{Policy::Light, 5, 9};
  const device::Trials trials{start, lengths, 0};
  CHECK(device::StreamPlayer(device, kGrid).playTrials(draws, trials) ==
        device::CpuPlayer().playTrials(draws, trials));
  CHECK(device.bytesDown() == 3 * sizeof(device::TrialSums));
}

struct Trials {
  std::vector<device::TrialSums> stretches;
  std::size_t onDevice;
};

constexpr std::size_t kTrials = 4000;

Trials rollOut(device::Placement placement) {
  TrialRequest request{Board::empty({5, 5}), std::nullopt, 0.5, Policy::Tactical, 3, 100, kTrials};
  request.placement = placement;
  request.cuts = {3, 1000};
  TrialRange range(request);
  while (!range.advance({2, Slice::Clock::now() + 20ms})) {
  }
  return {range.stretches(), range.trialsOnDevice()};
}

TEST_CASE("a rollout has the CPU's sums, wherever it runs and whatever goes wrong") {
  const Trials expected = rollOut({});
  const auto trialsOn = [&](Accelerator& accelerator, bool isHybrid) {
    const Trials trials = rollOut({&accelerator, isHybrid});
    CHECK(trials.stretches == expected.stretches);
    return trials.onDevice;
  };
  SUBCASE("a sound device") {
    Accelerator accelerator = acceleratorWith();
    CHECK(trialsOn(accelerator, true) < kTrials);
    CHECK(trialsOn(accelerator, false) == kTrials);
    CHECK(!accelerator.failure());
  }
  SUBCASE("a slow device gets little, and once it has been timed nothing") {
    Accelerator accelerator = acceleratorWith({.delayPerRound = 200ms});
    accelerator.prepare(Policy::Tactical, Board::empty({5, 5}))->trials.measure(1, [] {
      std::this_thread::sleep_for(200ms);
    });
    CHECK(trialsOn(accelerator, true) <= kTrials / 20);
  }
  SUBCASE("a device that fails midway keeps what it had done") {
    Accelerator accelerator = acceleratorWith(kFailsMidway);
    const std::size_t done = trialsOn(accelerator, false);
    CHECK(done > 0);
    CHECK(done < kTrials);
    CHECK(accelerator.failure() == "a simulated fault");
  }
  SUBCASE("a device that miscounts is never used") {
    Accelerator accelerator = acceleratorWith({.flipsBits = true});
    CHECK(trialsOn(accelerator, false) == 0);
    CHECK(accelerator.failure() == "its trials differ from the CPU's");
  }
}

TEST_CASE("a search finds the vital point and spends its budget, on any device, sound or not") {
  for (const Parallelism parallelism : {Parallelism::Leaf, Parallelism::Block}) {
    for (const bool isHybrid : {false, true}) {
      for (const Faults& faults : {Faults{}, Faults{.delayPerRound = 1ms}, kFailsMidway}) {
        INFO("mode ", static_cast<int>(parallelism), ", hybrid ", isHybrid, ", fails after ",
             faults.roundsBeforeError);
        Accelerator accelerator = acceleratorWith(faults);
        AnalysisRequest request;
        request.start = straightThree();
        request.komi = 0.5;
        request.options.parallelism = parallelism;
        request.options.threads = 2;
        request.options.placement = {&accelerator, isHybrid};
        Analyst analyst;
        analyst.setPosition(request);
        while (analyst.visits() < 2001) analyst.run(2001, {.threads = 2});
        const AnalysisReport report = analyst.report();
        CHECK(report.total.visits == 2001);
        CHECK(report.candidates.front().variation.front() == Move(Point(1, 0)));
        CHECK(report.ownership[21] < -0.9F);
        if (!isHybrid) CHECK(accelerator.failure().has_value() == (faults.roundsBeforeError == 7));
      }
    }
  }
}

}  // namespace
}  // namespace yomi::test
