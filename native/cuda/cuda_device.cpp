// Past the finding that there is no driver, this has never yet run: see docs/gpu.md.
#include "cuda/cuda_device.hpp"

#include <cstdio>
#include <stdexcept>

#include "cuda/kernels.hpp"

namespace yomi::cuda {
namespace {

using namespace device;

constexpr int kThreadsPerBlock = 128;
constexpr int kBlocksPerProcessor = 4;
constexpr int kLeastCapability = 75;

void check(cudaError_t result, const char* doing) {
  if (result == cudaSuccess) return;
  throw std::runtime_error(std::string(doing) + " failed: " + cudaGetErrorString(result));
}

// Gives a resource back. A destructor can't throw, and no result depends on it any more.
template <auto Release>
struct Releaser {
  template <class Resource>
  void operator()(Resource* resource) const {
    const cudaError_t result = Release(resource);
    if (result == cudaSuccess || result == cudaErrorCudartUnloading) return;
    std::fprintf(stderr, "yomi: releasing the GPU failed: %s\n", cudaGetErrorString(result));
  }
};

class CudaStream final : public Stream {
 public:
  CudaStream() {
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "opening a stream");
    stream_.reset(stream);
    // A blocking event puts the waiting thread to sleep, which leaves its core to other work.
    cudaEvent_t done = nullptr;
    check(cudaEventCreateWithFlags(&done, cudaEventBlockingSync | cudaEventDisableTiming),
          "creating an event");
    done_.reset(done);
  }

  Memory allocate(std::size_t bytes) override {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes), "allocating on the GPU");
    return {memory, [](void* allocated) { Releaser<cudaFree>()(allocated); }};
  }

  void upload(std::span<const std::byte> from, void* to) override {
    check(cudaMemcpyAsync(to, from.data(), from.size(), cudaMemcpyHostToDevice, stream_.get()),
          "copying to the GPU");
  }

  void launch(const Launch& launch) override {
    check(cuda::launch(launch, stream_.get()), "launching a kernel");
  }

  void finish() override {
    check(cudaEventRecord(done_.get(), stream_.get()), "recording an event");
    check(cudaEventSynchronize(done_.get()), "a kernel");
  }

  // A copy to ordinary memory would wait for the kernels too, but by spinning.
  void download(const void* from, std::span<std::byte> to) override {
    finish();
    check(cudaMemcpyAsync(to.data(), from, to.size(), cudaMemcpyDeviceToHost, stream_.get()),
          "copying from the GPU");
    check(cudaStreamSynchronize(stream_.get()), "copying from the GPU");
  }

 private:
  std::unique_ptr<CUstream_st, Releaser<cudaStreamDestroy>> stream_;
  std::unique_ptr<CUevent_st, Releaser<cudaEventDestroy>> done_;
};

class CudaDevice final : public Device {
 public:
  CudaDevice() {
    int driver = 0;
    check(cudaDriverGetVersion(&driver), "asking for the driver");
    if (driver == 0) throw std::runtime_error("no NVIDIA driver is installed");
    int count = 0;
    check(cudaGetDeviceCount(&count), "looking for a GPU");
    check(cudaGetDeviceProperties(&properties_, 0), "asking about the GPU");
    if (10 * properties_.major + properties_.minor < kLeastCapability) {
      throw std::runtime_error(std::string(properties_.name) +
                               " is too old: Yomi needs compute capability 7.5");
    }
  }

  std::string name() const override { return properties_.name; }
  Grid grid() const override {
    return {properties_.multiProcessorCount, kBlocksPerProcessor, kThreadsPerBlock};
  }
  std::unique_ptr<Stream> openStream() override { return std::make_unique<CudaStream>(); }

 private:
  cudaDeviceProp properties_{};
};

}  // namespace
}  // namespace yomi::cuda

yomi::device::Device* yomiOpenCudaDevice() { return new yomi::cuda::CudaDevice; }
