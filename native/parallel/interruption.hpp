// Lets a long computation be called off from far above, with nothing between the two knowing.
#pragma once

#include <atomic>
#include <exception>

namespace yomi {

struct Interrupted : std::exception {
  const char* what() const noexcept override { return "the work was interrupted"; }
};

// While it lives, this thread's throwIfInterrupted() heeds `flag`, which may be null.
class Interruptible {
 public:
  explicit Interruptible(const std::atomic<bool>* flag);
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible();

 private:
  const std::atomic<bool>* outer_;
};

void throwIfInterrupted();

}  // namespace yomi
