// The parts of the check for a real GPU, which cuda/check.sh builds. Each prints what it finds.
#pragma once

#include <cmath>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "network/placed_network.hpp"
#include "parallel/threads.hpp"

namespace yomi::check {

inline constexpr std::array kPolicies{std::pair{Policy::Light, "light"},
                                      std::pair{Policy::Tactical, "tactical"}};
constexpr double kKomi = 7.5;

struct Network {
  std::string name;
  PlacedNetwork placed;
};

struct Bench {
  device::Accelerator& accelerator;
  int threads;
  int widest;      // of the boards on which networks are checked and figures taken
  double seconds;  // for a figure

  std::set<int> sidesAmong(std::initializer_list<int> wanted) const {
    std::set<int> sides;
    for (const int side : wanted) sides.insert(std::min(side, widest));
    return sides;
  }

  // The CPU, the GPU, and both.
  std::array<std::pair<device::Placement, const char*>, 3> placements() const {
    return {{{{}, "CPU"}, {{&accelerator, false}, "GPU"}, {{&accelerator, true}, "hybrid"}}};
  }

  // A figure that the CPU has had to help with must not pass for the GPU's.
  double confirmed(double figure) const {
    if (const auto failure = accelerator.failure()) throw std::runtime_error(*failure);
    return figure;
  }

  // `work(count)` does so many things. The count doubles until they take long enough.
  template <class Work>
  double perSecond(std::size_t count, Work work) const {
    work(count);  // which loads kernels, starts threads and allocates
    for (;; count *= 2) {
      device::Speed speed;
      speed.measure(count, [&] { work(count); });
      if (speed.perSecond() * seconds <= static_cast<double>(count))
        return confirmed(speed.perSecond());
    }
  }
};

inline Slice::Clock::time_point after(double seconds) {
  return Slice::Clock::now() + std::chrono::microseconds(std::llround(seconds * 1e6));
}

// These two throw std::runtime_error at the first difference from the CPU.
void checkPlayouts(const Bench& bench);
void checkNetwork(const Bench& bench, Network& network);

void measurePlayouts(const Bench& bench);
void measureNetwork(const Bench& bench, Network& network);
void measureThreads(const Bench& bench, Network& network);

// No game is begun after `deadline`.
void playMatches(const Bench& bench, int games, double secondsPerMove,
                 Slice::Clock::time_point deadline);

}  // namespace yomi::check
