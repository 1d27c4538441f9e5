#include "device/accelerator.hpp"

#include <algorithm>
#include <stdexcept>

#include "device/cpu_player.hpp"

namespace yomi::device {
namespace {

// Two streams share the device, so it is held for about half of this at a time.
constexpr double kLaunchSeconds = 0.02;
// More than a block, and no multiple of one.
constexpr int kCheckedGames = 150;

void checkDraws(Player& player, const Draws& draws, const Board& start, int games) {
  CpuPlayer cpu;
  const std::array<std::size_t, 2> lengths{3, games - std::size_t{3}};
  const Trials trials{start, lengths, 1};
  if (player.playTrials(draws, trials) != cpu.playTrials(draws, trials)) {
    throw std::runtime_error("its trials differ from the CPU's");
  }

  const std::array boards{start, Board::empty(start.size())};
  const Leaves leaves{boards, games / 2, 1};
  if (player.playLeaves(draws, leaves) != cpu.playLeaves(draws, leaves)) {
    throw std::runtime_error("its sums differ from the CPU's");
  }
}

}  // namespace

void checkAgainstCpu(Player& player, Policy policy, const Board& start, int games) {
  for (const Rules rules : {Rules{}, Rules{.scoring = Scoring::Territory, .tax = Tax::InSeki}}) {
    checkDraws(player, {policy, 1, std::uint64_t{1} << 40, rules}, start, games);
  }
}

std::optional<std::string> Accelerator::failure() const {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

Speeds* Accelerator::prepare(Policy policy, const Board& start) {
  const auto [entry, isNew] =
      speeds_.try_emplace({policy, start.size().width, start.size().height});
  if (isNew)
    attempt(0, [&](Player& player) { checkAgainstCpu(player, policy, start, kCheckedGames); });
  return failure() ? nullptr : &entry->second;
}

std::size_t Accelerator::launchSize(const Speed& speed) const {
  return std::max(static_cast<std::size_t>(speed.perSecond() * kLaunchSeconds), leastLaunch());
}

}  // namespace yomi::device
