// The one function that the CUDA library exports. It is built by the same compiler as the addon.
#pragma once

#include "device/device.hpp"

// The first GPU, for the caller to own. Throws std::runtime_error with the reason if there is none.
extern "C" [[gnu::visibility("default")]] yomi::device::Device* yomiOpenCudaDevice();
