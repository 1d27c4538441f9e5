#pragma once

#include <span>

#include "network/cpu/kernel.hpp"
#include "network/katago/outputs.hpp"

namespace yomi::katago {

// Takes boards of one size through a network, on the calling thread. May throw Interrupted.
void forward(const Model& model, const Kernel& kernel, Workspace& workspace, BoardSize size,
             std::span<const Inputs> inputs, std::span<Outputs> outputs);

}  // namespace yomi::katago
