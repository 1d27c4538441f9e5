#pragma once

#include <span>

#include "network/katago/model.hpp"
#include "network/katago/model_file.hpp"

namespace yomi::katago {

// Reads the unzipped content of a .bin.gz or .txt.gz file, of versions 8 to 17. Throws BadModel.
Model readModel(std::span<const std::uint8_t> bytes);

}  // namespace yomi::katago
