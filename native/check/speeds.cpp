#include <cstdio>

#include "check/check.hpp"
#include "engine/analyst.hpp"
#include "engine/trial_range.hpp"
#include "network/gpu/probes.hpp"

namespace yomi::check {
namespace {

double rolloutSpeed(const Bench& bench, Policy policy, const Board& board,
                    device::Placement placement, int threads) {
  TrialRequest request{board, std::nullopt, kKomi, policy};
  request.placement = placement;
  if (placement.accelerator != nullptr) placement.accelerator->prepare(policy, board);
  return bench.perSecond(bench.accelerator.leastLaunch(), [&](std::size_t count) {
    request.count = count;
    for (TrialRange range(request); !range.advance({.threads = threads});) {
    }
  });
}

// A search needs longer than other work to come up to speed, as its batches grow with it.
double searchSpeed(const Bench& bench, int side, const PlacedNetwork::Evaluator& network,
                   int threads) {
  AnalysisRequest request;
  request.start = Board::empty({side, side});
  request.komi = kKomi;
  request.options.threads = threads;
  request.options.memoryBytes = std::size_t{1} << 30;
  request.options.network = network;
  if (network) network->forget();
  Analyst analyst;
  analyst.setPosition(request);
  const auto started = Slice::Clock::now();
  while (analyst.visits() == 0)
    analyst.run(search::Tally::kMaxVisits, {threads, after(6 * bench.seconds)});
  const std::chrono::duration<double> time = Slice::Clock::now() - started;
  return bench.confirmed(analyst.visits() / time.count());
}

void measureGrids(const Bench& bench, Policy policy, const Board& board) {
  for (const auto& [perProcessor, threads] :
       {std::pair{32, 1}, {1, 32}, {1, 128}, {2, 128}, {4, 128}, {4, 256}, {10, 128}}) {
    const device::Grid grid{bench.accelerator.grid().processors, perProcessor, threads};
    device::StreamPlayer player(bench.accelerator.device(), grid);
    const double speed =
        bench.perSecond(std::size_t{1} * grid.blocks() * threads, [&](std::size_t count) {
          player.playTrials({policy, 0, 0}, {board, {&count, 1}, kKomi});
        });
    std::printf("  %5d blocks of %3d %14.0f\n", grid.blocks(), threads, speed);
  }
}

// One thread builds a batch's inputs and then waits for it. Many keep the device busy.
void measureBatches(const Bench& bench, gpu::Resident& resident, BoardSize size) {
  const gpu::Probes probes(size);
  const int most = resident.batchSize(size);
  for (int boards = 1; boards < 2 * most; boards *= 2) {
    const std::size_t each = std::min(boards, most);
    const auto speedOn = [&](int threads) {
      return bench.perSecond(threads * each, [&](std::size_t count) {
        runOnThreads(threads, [&](int /*thread*/) {
          std::vector<evaluation::Evaluation> answers(each);
          for (std::size_t done = 0; done < count / threads; done += each)
            resident.evaluate(probes.queriesFor(answers));
        });
      });
    };
    std::printf("  batches of %3zu %14.0f", each, speedOn(1));
    if (boards >= most)
      std::printf("\n  the same from %d threads %5.0f", bench.threads, speedOn(bench.threads));
    std::printf("\n");
  }
}

}  // namespace

void measurePlayouts(const Bench& bench) {
  for (const int side : bench.sidesAmong({9, 11, 19})) {
    for (const auto& [policy, name] : kPolicies) {
      std::printf("\n%s playouts a second on %dx%d\n", name, side, side);
      const Board board = Board::empty({side, side});
      measureGrids(bench, policy, board);
      for (const auto& [placement, where] : bench.placements()) {
        std::printf("  rollout, %-10s %14.0f\n", where,
                    rolloutSpeed(bench, policy, board, placement, bench.threads));
      }
    }
  }
}

void measureNetwork(const Bench& bench, Network& network) {
  for (const int side : bench.sidesAmong({9, 19})) {
    std::printf("\n%s on %dx%d: evaluations a second, and a search's visits\n",
                network.name.c_str(), side, side);
    measureBatches(bench, network.placed.residentOn(bench.accelerator.device()), {side, side});
    for (const auto& [placement, where] : bench.placements()) {
      std::printf("  search, %-6s %14.0f\n", where,
                  searchSpeed(bench, side, network.placed.on(placement), bench.threads));
    }
  }
}

void measureThreads(const Bench& bench, Network& network) {
  const int side = bench.widest;
  std::printf(
      "\nA second on %dx%d, by threads\n  threads  CPU rollout  CPU search  %s on the CPU, and on "
      "the GPU\n",
      side, side, network.name.c_str());
  for (int doubled = 1; doubled < 2 * bench.threads; doubled *= 2) {
    const int threads = std::min(doubled, bench.threads);
    std::printf("  %7d %12.0f", threads,
                rolloutSpeed(bench, Policy::Tactical, Board::empty({side, side}), {}, threads));
    for (const auto& evaluator : {PlacedNetwork::Evaluator(), network.placed.onCpu(),
                                  network.placed.on({&bench.accelerator, false})}) {
      std::printf(" %11.0f", searchSpeed(bench, side, evaluator, threads));
    }
    std::printf("\n");
  }
}

}  // namespace yomi::check
