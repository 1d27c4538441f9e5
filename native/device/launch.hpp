// Every kernel that a device can run, with its arguments.
#pragma once

#include <variant>

#include "device/kernels/attention.hpp"
#include "device/kernels/elementwise.hpp"
#include "device/kernels/multiply.hpp"
#include "device/kernels/playouts.hpp"
#include "device/kernels/tower.hpp"
#include "device/kernels/winograd.hpp"

namespace yomi::device {

using SmallMultiply = Multiply<1>;
using LargeMultiply = Multiply<2>;
using SmallAttend = Attend<2>;
using LargeAttend = Attend<6>;
static_assert(LargeAttend::kMostPoints >= kMaxSide * kMaxSide);

template <class... Game>
using AnyKernelFor =
    std::variant<PlayTrials<Game>..., PlayLeaves<Game>..., Each<SumTrials>, RunTower, SmallMultiply,
                 LargeMultiply, Each<TransformWeights>, Each<EachTile<Spread>>,
                 Each<EachTile<Gather>>, Each<Rotate>, SmallAttend, LargeAttend, Each<ReadGlobals>,
                 Each<Embed>, Each<Deliver>, Each<SumSquares>, Each<FindFactors>, Each<Activate>,
                 Each<PoolPoints>, Each<AddToPoints>, Each<Gate>>;

template <class... Layout>
using AnyKernelOn = AnyKernelFor<ThreadGame<Layout, lanes::LightPolicy>...,
                                 ThreadGame<Layout, lanes::TacticalPolicy>...>;

struct Launch {
  AnyKernelOn<SmallLayout, MiddleLayout, LargeLayout> kernel;
};

template <class Work>
void launchEach(Stream& stream, const Work& work) {
  stream.launch({Each<Work>{work}});
}

}  // namespace yomi::device
