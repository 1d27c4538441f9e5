#include "parallel/threads.hpp"

#include <exception>
#include <mutex>

#include "parallel/helpers.hpp"
#include "parallel/resources.hpp"

namespace yomi {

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
  const auto guarded = [&](int thread) {
    try {
      work(thread);
    } catch (...) {
      const std::scoped_lock lock(failureGuard);
      if (!failure) failure = std::current_exception();
    }
  };
#ifdef _OPENMP
#pragma omp parallel for num_threads(count) schedule(static, 1)
  for (int thread = 0; thread < count; ++thread) guarded(thread);
#else
  runWithHelpers(count, guarded);
#endif
  if (failure) std::rethrow_exception(failure);
}

}  // namespace yomi
