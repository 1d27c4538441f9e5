#include "parallel/cores.hpp"

#include <utility>

namespace yomi {
namespace {

thread_local Cores* seatedAt = nullptr;

}  // namespace

Cores::Seat::Seat(Cores& cores) {
  cores.take();
  seatedAt = &cores;
}

Cores::Seat::~Seat() { std::exchange(seatedAt, nullptr)->giveBack(); }

Cores::Absence::Absence() {
  if (seatedAt != nullptr) seatedAt->giveBack();
}

Cores::Absence::~Absence() {
  if (seatedAt != nullptr) seatedAt->take();
}

void Cores::take() {
  std::unique_lock lock(mutex_);
  freed_.wait(lock, [&] { return free_ > 0; });
  --free_;
}

void Cores::giveBack() {
  const std::scoped_lock lock(mutex_);
  ++free_;
  freed_.notify_one();
}

}  // namespace yomi
