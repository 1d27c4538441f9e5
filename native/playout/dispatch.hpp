// Chooses how games are played, by board size and processor, for the CPU and the GPU alike.
//
// In lanes, a move costs as much as the board is large, shared among as many games as a vector
// holds. On a chain board it costs the same on any size. docs/playouts.md has the speeds of both.
#pragma once

#include "playout/lanes/light.hpp"
#include "playout/lanes/tactical.hpp"

namespace yomi {

enum class Processor : std::uint8_t { Portable, Avx2, Avx512, Gpu };

using SmallLayout = lanes::Layout<9, 3>;
using MiddleLayout = lanes::Layout<13>;
using LargeLayout = lanes::Layout<kMaxSide>;

constexpr int widestInLanes(Processor processor) {
  if (processor == Processor::Gpu) return LargeLayout::kSide;
  return processor == Processor::Portable ? SmallLayout::kSide : MiddleLayout::kSide;
}

// Whether a CPU plays two vectors of games in step. Larger states would spill too much.
template <class L, class PolicyInLanes>
constexpr bool isBestPaired() {
  return L::kBands > 1 && std::is_same_v<PolicyInLanes, lanes::LightPolicy<L>>;
}

template <class Layout, template <class> class PolicyType>
struct InLanes {};

// Calls `use` with an InLanes of the smallest layout that holds the board. Returns false, and
// doesn't call it, where a chain board is the faster.
template <Processor On, class Use>
bool withLanesFor(Policy policy, BoardSize size, Use use) {
  const auto tryLayout = [&]<class Layout>(Layout /*layout*/) {
    if constexpr (Layout::kSide > widestInLanes(On)) {
      return false;
    } else {
      if (std::max(size.width, size.height) > Layout::kSide) return false;
      if (policy == Policy::Light) {
        use(InLanes<Layout, lanes::LightPolicy>());
      } else {
        use(InLanes<Layout, lanes::TacticalPolicy>());
      }
      return true;
    }
  };
  return tryLayout(SmallLayout()) || tryLayout(MiddleLayout()) || tryLayout(LargeLayout());
}

}  // namespace yomi
