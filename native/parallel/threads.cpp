#include "parallel/threads.hpp"

#include <exception>
#include <mutex>
#include <vector>

#include "parallel/resources.hpp"

namespace yomi {

void runOnThreads(int count, const std::function<void(int thread)>& work) {
  if (count == 0) return;
  if (count == 1) return work(0);

  std::mutex failureGuard;
  std::exception_ptr failure;
  // An exception that left an OpenMP region would end the process.
  const auto guarded = [&](int thread) {
    try {
      work(thread);
    } catch (...) {
      const std::scoped_lock lock(failureGuard);
      if (!failure) failure = std::current_exception();
    }
  };

#ifdef _OPENMP
  // The runtime keeps each caller's last team, and starts only the threads that it lacks.
  thread_local int teamSize = 1;
  if (count > teamSize) requireThreads(count - teamSize);
  teamSize = count;
#pragma omp parallel for num_threads(count) schedule(static, 1)
  for (int thread = 0; thread < count; ++thread) guarded(thread);
#elif defined(YOMI_PLAIN_THREADS)
  // ThreadSanitizer can't see inside libgomp, so its build takes this path.
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int thread = 0; thread < count; ++thread) threads.emplace_back(guarded, thread);
  for (std::thread& thread : threads) thread.join();
#else
  for (int thread = 0; thread < count; ++thread) guarded(thread);
#endif

  if (failure) std::rethrow_exception(failure);
}

}  // namespace yomi
