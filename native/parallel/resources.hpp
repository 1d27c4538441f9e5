// Asks the system ahead of need. An OpenMP runtime that is refused a thread ends the process, and
// so does a JavaScript engine that is refused memory, so we must be the first to be refused.
#pragma once

#include <cstddef>
#include <exception>

namespace yomi {

struct OutOfThreads : std::exception {
  const char* what() const noexcept override { return "the system refuses more threads"; }
};

// Throws std::bad_alloc unless `bytes` more would leave the rest of the program room to work.
void requireMemory(std::size_t bytes);

// Throws OutOfThreads unless the same is true of `count` more threads. It starts them to find out.
void requireThreads(int count);

}  // namespace yomi
