// Keeps a crowd of threads that mostly wait for a device to the cores that their job may use.
#pragma once

#include <condition_variable>
#include <mutex>

namespace yomi {

class Cores {
 public:
  explicit Cores(int count) : free_(count) {}

  // The thread waits for a core, and has it for as long as this lives.
  class Seat {
   public:
    explicit Seat(Cores& cores);
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    ~Seat();
  };

  // For as long as this lives, another thread may have the core, if this one has a seat.
  class Absence {
   public:
    Absence();
    Absence(const Absence&) = delete;
    Absence& operator=(const Absence&) = delete;
    ~Absence();
  };

 private:
  void take();
  void giveBack();

  std::mutex mutex_;
  std::condition_variable freed_;
  int free_;  // guarded by `mutex_`
};

}  // namespace yomi
