// What a kernel is: a struct whose fields are its arguments, with pointers to the device's memory.
//
//   shape()                 how many blocks to start, and of how many threads
//   kBounds                 what the compiler may count on
//   Shared                  the memory that a block's threads share, or NothingShared
//   run(thread, shared)     one thread's work
//
// A `thread` has its `index`, its `block`, and `sync()`, which waits for the rest of the block.
// cuda/kernels.cu makes one of CUDA's own. The tests make one of a host's thread and a barrier.
#pragma once

#include <cstdint>

#include "playout/inlining.hpp"

namespace yomi::device {

struct Extent {
  int x;
  int y = 1;
  int z = 1;
};

struct Shape {
  Extent blocks;
  int threads;
};

struct Bounds {
  int mostThreads;
  int blocksPerProcessor;  // that must fit its registers at once
};

struct NothingShared {};

constexpr int kThreads = 128;

constexpr int divideUp(int total, int part) { return (total + part - 1) / part; }
constexpr int lesser(int a, int b) { return a < b ? a : b; }

// The kernel for work whose items need nothing of each other. It has an `extent()`, in x and y, and
// does one item `at(x, y)`. Neighbours in x should be neighbours in memory.
template <class Work>
struct Each {
  using Shared = NothingShared;
  static constexpr Bounds kBounds{kThreads, 4};

  Work work;

  Shape shape() const { return {{divideUp(work.extent().x, kThreads), work.extent().y}, kThreads}; }

  template <class Thread>
  YOMI_INLINE void run(const Thread& thread, Shared& /*shared*/) const {
    const int x = thread.block.x * kThreads + thread.index;
    if (x < work.extent().x) work.at(x, thread.block.y);
  }
};

YOMI_INLINE int lowestBitOf(std::uint32_t bits) {
#ifdef __CUDACC__
  return __ffs(static_cast<int>(bits)) - 1;
#else
  return __builtin_ctz(bits);
#endif
}

// Of two sets of four signed bytes.
YOMI_INLINE std::int32_t addDotProduct(std::int32_t sum, std::int32_t left, std::int32_t right) {
#ifdef __CUDACC__
  return __dp4a(left, right, sum);
#else
  YOMI_UNROLL for (int shift = 0; shift < 32; shift += 8) {
    sum += static_cast<std::int8_t>(left >> shift) * static_cast<std::int8_t>(right >> shift);
  }
  return sum;
#endif
}

template <class Integer>
YOMI_INLINE void addAtomically(Integer& sum, Integer term) {
#ifdef __CUDACC__
  if constexpr (sizeof(Integer) == sizeof(unsigned long long)) {
    atomicAdd(reinterpret_cast<unsigned long long*>(&sum), static_cast<unsigned long long>(term));
  } else {
    atomicAdd(&sum, term);
  }
#else
  __atomic_fetch_add(&sum, term, __ATOMIC_RELAXED);
#endif
}

}  // namespace yomi::device
