// Compiled, and never yet run on a GPU: see docs/gpu.md.
#include "cuda/kernels.hpp"
#include "device/launch.hpp"

namespace yomi::cuda {
namespace {

struct Thread {
  int index;
  device::Extent block;

  __device__ void sync() const { __syncthreads(); }
};

template <class Kernel>
__global__ __launch_bounds__(
    Kernel::kBounds.mostThreads,
    Kernel::kBounds.blocksPerProcessor) void run(const __grid_constant__ Kernel kernel) {
  __shared__ typename Kernel::Shared shared;
  const device::Extent block{static_cast<int>(blockIdx.x), static_cast<int>(blockIdx.y),
                             static_cast<int>(blockIdx.z)};
  kernel.run(Thread{static_cast<int>(threadIdx.x), block}, shared);
}

template <class Kernel>
void start(const Kernel& kernel, cudaStream_t stream) {
  const device::Shape shape = kernel.shape();
  run<<<dim3(shape.blocks.x, shape.blocks.y, shape.blocks.z), shape.threads, 0, stream>>>(kernel);
}

}  // namespace

cudaError_t launch(const device::Launch& launch, cudaStream_t stream) {
  std::visit([&](const auto& kernel) { start(kernel, stream); }, launch.kernel);
  return cudaGetLastError();
}

}  // namespace yomi::cuda
