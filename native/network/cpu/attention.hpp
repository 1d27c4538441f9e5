#pragma once

#include "network/cpu/kernel.hpp"

namespace yomi::katago {

// Layers::attend(), for one board.
void attend(const Attention& block, BoardSize size, Out projected, Out mixed, const Kernel& kernel,
            Workspace& workspace);

}  // namespace yomi::katago
