// Past the finding that there is no driver, this has never yet run: see docs/gpu.md.
#include "cuda/cuda_device.hpp"

#include <algorithm>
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

// An array on the device, with a pinned twin on the host, so that copies don't hold up other
// streams. It only grows, and so is soon never allocated again.
template <class Item>
class Buffer {
 public:
  std::span<Item> onDevice(std::size_t count) {
    if (count > capacity_) grow(std::bit_ceil(count));
    return {device_.get(), count};
  }

  const Item* upload(std::span<const Item> items, cudaStream_t stream) {
    onDevice(items.size());
    std::ranges::copy(items, host_.get());
    check(cudaMemcpyAsync(device_.get(), host_.get(), items.size_bytes(), cudaMemcpyHostToDevice,
                          stream),
          "copying to the GPU");
    return device_.get();
  }

  // The items are there once the stream is done.
  std::span<const Item> download(std::size_t count, cudaStream_t stream) {
    check(cudaMemcpyAsync(host_.get(), device_.get(), count * sizeof(Item), cudaMemcpyDeviceToHost,
                          stream),
          "copying from the GPU");
    return {host_.get(), count};
  }

 private:
  void grow(std::size_t capacity) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, capacity * sizeof(Item)), "allocating on the GPU");
    device_.reset(static_cast<Item*>(memory));
    check(cudaMallocHost(&memory, capacity * sizeof(Item)), "allocating pinned memory");
    host_.reset(static_cast<Item*>(memory));
    capacity_ = capacity;
  }

  std::unique_ptr<Item, Releaser<cudaFree>> device_;
  std::unique_ptr<Item, Releaser<cudaFreeHost>> host_;
  std::size_t capacity_ = 0;
};

class CudaStream final : public Stream {
 public:
  explicit CudaStream(Grid grid) : grid_(grid) {
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "opening a stream");
    stream_.reset(stream);
    // A blocking event puts the waiting thread to sleep, which leaves its core to the CPU's games.
    cudaEvent_t done = nullptr;
    check(cudaEventCreateWithFlags(&done, cudaEventBlockingSync | cudaEventDisableTiming),
          "creating an event");
    done_.reset(done);
  }

  void playTrials(const Draws& draws, const Board& start, std::span<std::int16_t> scores) override {
    const auto arguments = TrialArguments::of(draws, start, scores_.onDevice(scores.size()));
    check(launchTrials(arguments, grid_, stream_.get()), "launching trials");
    const auto results = scores_.download(scores.size(), stream_.get());
    wait();
    std::ranges::copy(results, scores.begin());
  }

  LeafSums playLeaves(const Draws& draws, const Leaves& leaves) override {
    const BoardSize size = leaves.boards.front().size();
    const std::size_t count = leaves.boards.size();
    const LeafArguments arguments{lanes::Frame::of(size),
                                  draws,
                                  leaves.gamesPerLeaf,
                                  leaves.komi,
                                  boards_.upload(leaves.boards, stream_.get()),
                                  totals_.onDevice(count).data(),
                                  points_.onDevice(count * size.points()).data()};
    check(launchLeaves(arguments, static_cast<int>(count), grid_, stream_.get()),
          "launching playouts");
    const auto totals = totals_.download(count, stream_.get());
    const auto points = points_.download(count * size.points(), stream_.get());
    wait();
    return {{totals.begin(), totals.end()}, {points.begin(), points.end()}};
  }

 private:
  void wait() {
    check(cudaEventRecord(done_.get(), stream_.get()), "recording an event");
    check(cudaEventSynchronize(done_.get()), "a kernel");
  }

  Grid grid_;
  std::unique_ptr<CUstream_st, Releaser<cudaStreamDestroy>> stream_;
  std::unique_ptr<CUevent_st, Releaser<cudaEventDestroy>> done_;
  Buffer<std::int16_t> scores_;
  Buffer<Board> boards_;
  Buffer<GameSums> totals_;
  Buffer<PointSums> points_;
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
  std::unique_ptr<Stream> openStream(Grid grid) override {
    return std::make_unique<CudaStream>(grid);
  }

 private:
  cudaDeviceProp properties_{};
};

}  // namespace
}  // namespace yomi::cuda

yomi::device::Device* yomiOpenCudaDevice() { return new yomi::cuda::CudaDevice; }
