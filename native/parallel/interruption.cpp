#include "parallel/interruption.hpp"

#include <utility>

#include "parallel/threads.hpp"

namespace yomi {
namespace {

thread_local const std::atomic<bool>* heeded = nullptr;

}  // namespace

Interruptible::Interruptible(const std::atomic<bool>* flag) : outer_(std::exchange(heeded, flag)) {}
Interruptible::~Interruptible() { heeded = outer_; }

void throwIfInterrupted() {
  if (Slice::isSet(heeded)) throw Interrupted();
}

}  // namespace yomi
