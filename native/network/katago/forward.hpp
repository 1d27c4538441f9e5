#pragma once

#include "network/katago/layers.hpp"

namespace yomi::katago {

// Takes the layers' batch through a network. May throw Interrupted.
void forward(const Model& model, Layers& layers);

}  // namespace yomi::katago
