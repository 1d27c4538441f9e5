#pragma once

#include "device/device.hpp"

namespace yomi::device {

// Loads the CUDA library at `path` and opens its GPU. Throws std::runtime_error with the reason if
// it can't. The library stays loaded.
std::unique_ptr<Device> openLibrary(const std::string& path);

}  // namespace yomi::device
