#include <cstdio>

#include "check/check.hpp"
#include "network/gpu/probes.hpp"

namespace yomi::check {
namespace {

constexpr std::array kSizes{BoardSize{2, 2},   BoardSize{9, 9},  BoardSize{11, 11},
                            BoardSize{13, 13}, BoardSize{5, 14}, BoardSize{19, 19}};

}  // namespace

void checkPlayouts(const Bench& bench) {
  const device::Grid grid = bench.accelerator.grid();
  device::StreamPlayer player(bench.accelerator.device(), grid);
  // Enough that each thread plays several games.
  const int games = 2 * grid.blocks() * grid.threadsPerBlock + 37;
  for (const auto& [policy, name] : kPolicies) {
    for (const BoardSize size : kSizes) {
      Board board = Board::empty(size);
      board.play(Move(Point(1, 1)));
      const int count = size.points() <= 81 ? games : games / 16;
      device::checkAgainstCpu(player, policy, board, count);
      std::printf("%s %dx%d: %d trials and their sums equal the CPU's\n", name, size.width,
                  size.height, count);
    }
  }
}

void checkNetwork(const Bench& bench, Network& network) {
  gpu::Resident& resident = network.placed.residentOn(bench.accelerator.device());
  for (const BoardSize size : kSizes) {
    if (std::max(size.width, size.height) > bench.widest) continue;
    std::printf("%s %dx%d: ", network.name.c_str(), size.width, size.height);
    const gpu::Probes probes(size);
    std::array<evaluation::Evaluation, gpu::Probes::kCount> expected;
    resident.onCpu().evaluate(probes.queriesFor(expected));
    probes.check(resident, expected);
    std::printf("batches of %d and of 1 have the CPU's bits\n", resident.batchSize(size));
  }
}

}  // namespace yomi::check
