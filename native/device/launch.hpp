// Every kernel that a device can run, with its arguments.
#pragma once

#include <variant>

#include "device/kernels/playouts.hpp"

namespace yomi::device {

template <class... Game>
using KernelFor = std::variant<PlayTrials<Game>..., PlayLeaves<Game>..., Each<SumTrials>>;

template <class... Layout>
using KernelOn = KernelFor<ThreadGame<Layout, lanes::LightPolicy>...,
                           ThreadGame<Layout, lanes::TacticalPolicy>...>;

struct Launch {
  KernelOn<SmallLayout, MiddleLayout, LargeLayout> kernel;
};

}  // namespace yomi::device
