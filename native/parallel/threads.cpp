#include "parallel/threads.hpp"

#include <exception>
#include <future>
#include <mutex>
#include <vector>

#include "parallel/resources.hpp"

namespace yomi {
namespace {

#ifdef _OPENMP

template <class Work>
void runTeam(int count, const Work& work) {
#pragma omp parallel for num_threads(count) schedule(static, 1)
  for (int thread = 0; thread < count; ++thread) work(thread);
}

#else

// No call is made until all the threads have been granted.
template <class Work>
void runTeam(int count, const Work& work) {
  std::promise<bool> verdict;
  const std::shared_future<bool> mayStart = verdict.get_future();
  std::vector<std::thread> threads;
  threads.reserve(count - 1);
  bool areGranted = true;
  try {
    for (int thread = 1; thread < count; ++thread) {
      threads.emplace_back([&work, mayStart, thread] {
        if (mayStart.get()) work(thread);
      });
    }
  } catch (const std::exception&) {
    areGranted = false;
  }
  verdict.set_value(areGranted);
  if (areGranted) work(0);
  for (std::thread& thread : threads) thread.join();
  if (!areGranted) throw OutOfThreads();
}

#endif

}  // namespace

void runOnThreads(int count, const std::function<void(int thread)>& work) {
  if (count == 0) return;
  if (count == 1) return work(0);

  // Each caller's last team has left its threads behind, or at least their heaps.
  thread_local int teamSize = 1;
  if (count > teamSize) requireThreads(count - teamSize);
  teamSize = count;

  std::mutex failureGuard;
  std::exception_ptr failure;
  // An exception that left a thread would end the process.
  runTeam(count, [&](int thread) {
    try {
      work(thread);
    } catch (...) {
      const std::scoped_lock lock(failureGuard);
      if (!failure) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace yomi
