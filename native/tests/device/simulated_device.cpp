#include "tests/device/simulated_device.hpp"

#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <thread>

#include "cuda/cuda_device.hpp"
#include "device/thread_program.hpp"

namespace yomi::test {
namespace {

using namespace device;

class SimulatedStream final : public Stream {
 public:
  SimulatedStream(SimulatedDevice& device, Grid grid) : device_(device), grid_(grid) {}

  void playTrials(const Draws& draws, const Board& start, std::span<std::int16_t> scores) override {
    std::ranges::fill(scores, INT16_MAX);  // as a launch that fails may leave them
    device_.beginLaunch();
    const auto arguments = TrialArguments::of(draws, start, scores);
    const int blocks = arguments.blocksOn(grid_);
    withProgramFor(draws.policy, start.size(), [&]<class Program>(Program) {
      for (int block = 0; block < blocks; ++block) {
        eachThread(block, blocks,
                   [&](ThreadPlace place) { Program::playTrials(arguments, place); });
      }
    });
    if (device_.miscounts()) ++scores.back();
  }

  LeafSums playLeaves(const Draws& draws, const Leaves& leaves) override {
    device_.beginLaunch();
    const BoardSize size = leaves.boards.front().size();
    const auto blocks = static_cast<int>(leaves.boards.size());
    LeafSums results{std::vector<GameSums>(blocks), std::vector<PointSums>(blocks * size.points())};
    const LeafArguments arguments{lanes::Frame::of(size), draws,
                                  leaves.gamesPerLeaf,    leaves.komi,
                                  leaves.boards.data(),   results.totals.data(),
                                  results.points.data()};
    withProgramFor(draws.policy, size, [&]<class Program>(Program) {
      for (int block = 0; block < blocks; ++block) {
        typename Program::BlockSums sums;
        std::memset(&sums, 0x5A, sizeof(sums));  // shared memory starts as rubbish
        eachThread(block, blocks,
                   [&](ThreadPlace place) { Program::clearSums(arguments, place, sums); });
        eachThread(block, blocks,
                   [&](ThreadPlace place) { Program::playLeaf(arguments, place, sums); });
        eachThread(block, blocks,
                   [&](ThreadPlace place) { Program::writeSums(arguments, place, sums); });
      }
    });
    return results;
  }

 private:
  // Its end stands for a barrier.
  template <class Work>
  void eachThread(int block, int blocks, Work work) const {
    for (int thread = grid_.threadsPerBlock - 1; thread >= 0; --thread) {
      work({block, blocks, thread, grid_.threadsPerBlock});
    }
  }

  SimulatedDevice& device_;
  Grid grid_;
};

}  // namespace

std::unique_ptr<Stream> SimulatedDevice::openStream(Grid grid) {
  return std::make_unique<SimulatedStream>(*this, grid);
}

void SimulatedDevice::beginLaunch() {
  std::this_thread::sleep_for(faults_.delayPerLaunch);
  if (launches_++ >= faults_.launchesBeforeError) throw std::runtime_error("a simulated fault");
}

}  // namespace yomi::test

// Linked as a library, this stands in for the CUDA one in the tests of the addon and the command.
yomi::device::Device* yomiOpenCudaDevice() {
  yomi::test::Faults faults;
  if (const char* launches = std::getenv("YOMI_SIMULATED_LAUNCHES")) {
    faults.launchesBeforeError = std::stoi(launches);
  }
  return new yomi::test::SimulatedDevice({2, 2, 16}, faults);
}
