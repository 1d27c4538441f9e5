// Checks a device against the CPU, measures it, and plays matches with it. cuda/check.sh builds it.
// Usage: device_check LIBRARY [SECONDS_PER_FIGURE [GAMES_PER_MATCH [SECONDS_PER_MOVE]]]
#include <cstdio>
#include <stdexcept>
#include <string>

#include "device/library.hpp"
#include "engine/analyst.hpp"
#include "engine/trial_range.hpp"

namespace yomi {
namespace {

using device::Accelerator;
using device::Grid;
using search::Parallelism;

constexpr std::array kPolicies{std::pair{Policy::Light, "light"},
                               std::pair{Policy::Tactical, "tactical"}};
constexpr double kKomi = 7.5;

int allThreads() { return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)); }

void checkEquality(device::Device& device) {
  device::StreamPlayer player(device, device.grid());
  // Enough that each thread plays several games.
  const int games = 2 * device.grid().blocks() * device.grid().threadsPerBlock + 37;
  for (const auto& [policy, name] : kPolicies) {
    for (const BoardSize size : {BoardSize{2, 2}, {9, 9}, {11, 11}, {13, 13}, {5, 14}, {19, 19}}) {
      Board board = Board::empty(size);
      board.play(Move(Point(1, 1)));
      const int count = size.points() <= 81 ? games : games / 16;
      device::checkAgainstCpu(player, policy, board, count);
      std::printf("%s %dx%d: %d trials and their sums equal the CPU's\n", name, size.width,
                  size.height, count);
    }
  }
}

// `play(count)` plays that many trials. The count doubles until they take `seconds`.
template <class Play>
double trialsPerSecond(double seconds, std::size_t count, Play play) {
  for (;; count *= 2) {
    device::Speed speed;
    speed.measure(count, [&] { play(count); });
    if (speed.perSecond() * seconds <= static_cast<double>(count)) return speed.perSecond();
  }
}

void measure(device::Device& device, Accelerator& accelerator, Policy policy, const Board& board,
             double seconds) {
  const int processors = device.grid().processors;
  for (const auto& [perProcessor, threads] :
       {std::pair{32, 1}, {1, 32}, {1, 128}, {2, 128}, {4, 128}, {4, 256}}) {
    const Grid grid{processors, perProcessor, threads};
    device::StreamPlayer player(device, grid);
    const double speed =
        trialsPerSecond(seconds, std::size_t{1} * grid.blocks() * threads, [&](std::size_t count) {
          player.playTrials({policy, 0, 0}, {board, {&count, 1}, kKomi});
        });
    std::printf("  %5d blocks of %3d %14.0f\n", grid.blocks(), threads, speed);
  }
  for (const auto& [placement, name] : {std::pair{device::Placement{}, "CPU"},
                                        {{&accelerator, false}, "GPU"},
                                        {{&accelerator, true}, "hybrid"}}) {
    TrialRequest request{board, std::nullopt, kKomi, policy};
    request.placement = placement;
    const double speed =
        trialsPerSecond(seconds, accelerator.leastLaunch(), [&](std::size_t count) {
          request.count = count;
          for (TrialRange range(request); !range.advance({.threads = allThreads()});) {
          }
        });
    std::printf("  rollout, %-10s %14.0f\n", name, speed);
  }
}

struct Contestant {
  const char* name;
  Parallelism parallelism;
  int threads;
  device::Placement placement;
};

// The game ends at two passes, or when a side gives up. The last search says who is ahead.
bool blackWins(const std::array<const Contestant*, 2>& sides, std::uint64_t seed, double seconds) {
  std::array<Analyst, 2> analysts;
  AnalysisRequest request;
  request.start = Board::empty({9, 9});
  request.komi = kKomi;
  request.options.seed = seed;
  request.options.memoryBytes = std::size_t{1} << 30;
  for (int passes = 0;;) {
    const std::size_t side = request.moves.size() % 2;
    request.options.parallelism = sides[side]->parallelism;
    request.options.threads = sides[side]->threads;
    request.options.placement = sides[side]->placement;
    analysts[side].setPosition(request);
    const auto time = std::chrono::microseconds(std::llround(seconds * 1e6));
    do {
      analysts[side].run(search::Tally::kMaxVisits,
                         {sides[side]->threads, Slice::Clock::now() + time});
    } while (analysts[side].report().candidates.empty());
    const search::Candidate<Move> best = analysts[side].report().candidates.front();
    const double blackWinRate = best.tally.meanValue();
    request.moves.push_back(best.variation.front());
    passes = request.moves.back().isPass() ? passes + 1 : 0;
    const bool givesUp = (side == 0 ? blackWinRate : 1 - blackWinRate) < 0.05;
    if (givesUp || passes == 2 || request.moves.size() > 200) return blackWinRate > 0.5;
  }
}

void playMatches(Accelerator& accelerator, int games, double seconds) {
  const Contestant serial{"serial", Parallelism::Tree, 1, {}};
  const Contestant cpu{"CPU", Parallelism::Tree, allThreads(), {}};
  const Contestant leaf{"GPU, leaf-parallel", Parallelism::Leaf, 1, {&accelerator, false}};
  const Contestant block{"GPU, block-parallel", Parallelism::Block, 1, {&accelerator, false}};
  const Contestant hybrid{"hybrid", Parallelism::Tree, allThreads(), {&accelerator, true}};
  std::printf("\n9x9 matches at %g s a move\n", seconds);
  for (const auto& [first, second] : {std::pair{&cpu, &serial},
                                      {&leaf, &serial},
                                      {&block, &serial},
                                      {&block, &cpu},
                                      {&hybrid, &cpu}}) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
      const bool isBlack = game % 2 == 0;
      const auto sides = isBlack ? std::array{first, second} : std::array{second, first};
      wins += blackWins(sides, game, seconds) == isBlack ? 1 : 0;
    }
    std::printf("  %s against %s: %d of %d\n", first->name, second->name, wins, games);
  }
}

void run(std::span<char*> arguments) {
  if (arguments.empty()) throw std::invalid_argument("name the CUDA library");
  const auto number = [&](std::size_t i, double usual) {
    return i < arguments.size() ? std::stod(arguments[i]) : usual;
  };
  const auto device = device::openLibrary(arguments[0]);
  Accelerator accelerator(device::openLibrary(arguments[0]));
  std::printf("%s, and %d CPU threads\n", device->name().c_str(), allThreads());
  checkEquality(*device);
  for (const int side : {9, 11, 19}) {
    for (const auto& [policy, name] : kPolicies) {
      std::printf("\n%s playouts a second on %dx%d\n", name, side, side);
      measure(*device, accelerator, policy, Board::empty({side, side}), number(1, 0.25));
    }
  }
  playMatches(accelerator, static_cast<int>(number(2, 20)), number(3, 0.05));
  // The CPU would have taken over, and the figures would be its own.
  if (accelerator.failure())
    throw std::runtime_error("the figures are void: " + *accelerator.failure());
}

}  // namespace
}  // namespace yomi

int main(int count, char** arguments) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  yomi::run(std::span(arguments, count).subspan(1));
} catch (const std::exception& error) {
  std::fprintf(stderr, "The GPU check failed: %s.\n", error.what());
  return 1;
}
