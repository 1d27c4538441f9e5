#pragma once

#include <cuda_runtime_api.h>

#include "device/device.hpp"

namespace yomi::cuda {

// Queues the kernel, and doesn't wait for it.
cudaError_t launch(const device::Launch& launch, cudaStream_t stream);

}  // namespace yomi::cuda
