// Parked threads, for systems without OpenMP. Starting new ones for each slice can outlast the
// slice.
#pragma once

#include <functional>

namespace yomi {

// Calls `work(0)` here and the rest on helpers, and waits for them all. `work` must not throw.
// Throws OutOfThreads, before any call, if the system refuses a helper.
void runWithHelpers(int count, const std::function<void(int thread)>& work);

}  // namespace yomi
