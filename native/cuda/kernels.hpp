// Queues the playout kernels on a stream. Pointers in the arguments are the device's.
#pragma once

#include <cuda_runtime_api.h>

#include "device/thread_program.hpp"

namespace yomi::cuda {

// The kernels are compiled for blocks of up to this many threads.
constexpr int kMostThreadsPerBlock = 256;

cudaError_t launchTrials(const device::TrialArguments& arguments, device::Grid grid,
                         cudaStream_t stream);
cudaError_t launchLeaves(const device::LeafArguments& arguments, int leaves, device::Grid grid,
                         cudaStream_t stream);

}  // namespace yomi::cuda
