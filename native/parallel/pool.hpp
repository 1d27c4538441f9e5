// Things that are dear to make, each lent to one thread at a time. A new one is made when all are
// out.
#pragma once

#include <list>
#include <mutex>

namespace yomi {

template <class Item>
class Pool {
 public:
  class Loan {
   public:
    // `arguments` are for a new item.
    template <class... Argument>
    explicit Loan(Pool& pool, Argument&... arguments) : pool_(pool) {
      const std::scoped_lock lock(pool.mutex_);
      if (pool.idle_.empty()) pool.idle_.emplace_back(arguments...);
      held_.splice(held_.begin(), pool.idle_, pool.idle_.begin());
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() {
      const std::scoped_lock lock(pool_.mutex_);
      pool_.idle_.splice(pool_.idle_.begin(), held_);
    }

    Item& operator*() { return held_.front(); }
    void discard() { held_.clear(); }

   private:
    Pool& pool_;
    std::list<Item> held_;
  };

 private:
  std::mutex mutex_;
  std::list<Item> idle_;  // guarded by `mutex_`
};

}  // namespace yomi
