// The playout policies in plain code, one game at a time. This is their definition: every kernel
// must equal it trial for trial.
#pragma once

#include "trial/playout.hpp"

namespace yomi::reference {

PlayoutDetail playOut(Policy policy, const Playout& playout);

// In a kernel's place. It keeps no log of moves.
void playBatch(const PlayoutBatch& batch);

}  // namespace yomi::reference
