#include "parallel/resources.hpp"

#ifdef _WIN32

void yomi::requireMemory(std::size_t /*bytes*/) {}
void yomi::requireThreads(int /*count*/) {}

#else

#include <pthread.h>
#include <sys/mman.h>

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <new>
#include <vector>

namespace yomi {
namespace {

// Enough to report a failure and save. It is also what glibc maps to give a thread a heap.
constexpr std::size_t kSpareBytes = std::size_t{128} << 20;
// For the rest of the program, and because a joined thread counts against the limit a moment more.
constexpr int kSpareThreads = 8;

// The pages are never touched, so this costs two system calls and no memory.
bool hasRoomFor(std::size_t bytes) {
  static std::mutex oneAtATime;  // or each would find the room taken by the other
  const std::scoped_lock lock(oneAtATime);
  const std::size_t length = bytes + kSpareBytes;
  void* const room =
      mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (room == MAP_FAILED) return false;
  munmap(room, length);
  return true;
}

// Threads that hold their places until this is destroyed. They are not std::threads, which would
// each leave a heap behind, even the spare ones.
class StandIns {
 public:
  explicit StandIns(int most) { threads_.reserve(most); }
  StandIns(const StandIns&) = delete;
  StandIns& operator=(const StandIns&) = delete;
  ~StandIns() {
    closedGate_.unlock();
    for (const pthread_t thread : threads_) pthread_join(thread, nullptr);
  }

  bool addIdler() { return start(idle); }

  // It takes a heap as well as a stack, and the real worker inherits that heap.
  bool addWorker() {
    std::unique_lock lock(mutex_);
    hasAllocated_ = false;
    if (!start(allocateAndIdle)) return false;
    allocated_.wait(lock, [this] { return hasAllocated_; });
    return true;
  }

 private:
  bool start(void* (*routine)(void*)) {
    pthread_t thread{};
    if (pthread_create(&thread, nullptr, routine, this) != 0) return false;
    threads_.push_back(thread);
    return true;
  }

  static void* idle(void* standIns) {
    const std::scoped_lock lock(static_cast<StandIns*>(standIns)->gate_);
    return nullptr;
  }

  static void* allocateAndIdle(void* standIns) {
    StandIns& self = *static_cast<StandIns*>(standIns);
    void* volatile const block = std::malloc(1);  // volatile, or it would be optimised away
    std::free(block);
    {
      const std::scoped_lock lock(self.mutex_);
      self.hasAllocated_ = true;
    }
    self.allocated_.notify_one();
    return idle(standIns);
  }

  std::vector<pthread_t> threads_;
  std::mutex gate_;
  std::unique_lock<std::mutex> closedGate_{gate_};
  std::mutex mutex_;
  bool hasAllocated_ = false;  // guarded by `mutex_`
  std::condition_variable allocated_;
};

}  // namespace

void requireMemory(std::size_t bytes) {
  if (!hasRoomFor(bytes)) throw std::bad_alloc();
}

void requireThreads(int count) {
  StandIns standIns(count + kSpareThreads);
  for (int worker = 0; worker < count; ++worker) {
    if (!standIns.addWorker() || !hasRoomFor(0)) throw OutOfThreads();
  }
  for (int spare = 0; spare < kSpareThreads; ++spare) {
    if (!standIns.addIdler()) throw OutOfThreads();
  }
}

}  // namespace yomi

#endif
