#pragma once

#include "network/katago/layer_reader.hpp"

namespace yomi::katago {

Attention readAttention(ModelFile& file, LayerReader& layers, int channels);

}  // namespace yomi::katago
