// The playout policies in plain code, one game at a time. This is their definition: every kernel
// must equal it trial for trial.
#pragma once

#include "playout/kernel.hpp"

namespace yomi::reference {

PlayoutDetail playOut(Policy policy, const Playout& playout);

}  // namespace yomi::reference
