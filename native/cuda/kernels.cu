// Compiled, and never yet run on a GPU: see docs/gpu.md.
#include "cuda/kernels.hpp"

namespace yomi::cuda {
namespace {

using device::LeafArguments;
using device::ThreadPlace;
using device::TrialArguments;

__device__ ThreadPlace here() {
  return {static_cast<int>(blockIdx.x), static_cast<int>(gridDim.x), static_cast<int>(threadIdx.x),
          static_cast<int>(blockDim.x)};
}

// Asking for one block a processor leaves the compiler every register that a thread can have.
template <class Program>
__global__ __launch_bounds__(kMostThreadsPerBlock,
                             1) void playTrials(const __grid_constant__ TrialArguments arguments) {
  Program::playTrials(arguments, here());
}

template <class Program>
__global__ __launch_bounds__(kMostThreadsPerBlock,
                             1) void playLeaves(const __grid_constant__ LeafArguments arguments) {
  __shared__ typename Program::BlockSums sums;
  Program::clearSums(arguments, here(), sums);
  __syncthreads();
  Program::playLeaf(arguments, here(), sums);
  __syncthreads();
  Program::writeSums(arguments, here(), sums);
}

}  // namespace

cudaError_t launchTrials(const TrialArguments& arguments, device::Grid grid, cudaStream_t stream) {
  device::withProgramFor(arguments.draws.policy, arguments.frame.size, [&](auto program) {
    playTrials<decltype(program)>
        <<<arguments.blocksOn(grid), grid.threadsPerBlock, 0, stream>>>(arguments);
  });
  return cudaGetLastError();
}

cudaError_t launchLeaves(const LeafArguments& arguments, int leaves, device::Grid grid,
                         cudaStream_t stream) {
  device::withProgramFor(arguments.draws.policy, arguments.frame.size, [&](auto program) {
    playLeaves<decltype(program)><<<leaves, grid.threadsPerBlock, 0, stream>>>(arguments);
  });
  return cudaGetLastError();
}

}  // namespace yomi::cuda
