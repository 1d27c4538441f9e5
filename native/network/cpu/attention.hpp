#pragma once

#include "network/cpu/kernel.hpp"

namespace yomi::katago {

// Mixes the values of one board's points, head by head. `projected` is the block's projection of
// them, and is used up.
void attend(const Attention& block, BoardSize size, Out projected, Out mixed, const Kernel& kernel,
            Workspace& workspace);

}  // namespace yomi::katago
