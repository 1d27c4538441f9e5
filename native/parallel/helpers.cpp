#include "parallel/helpers.hpp"

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "parallel/resources.hpp"

namespace yomi {
namespace {

class Helper {
 public:
  using Work = std::function<void(int thread)>;

  // It is never joined: Windows deadlocks on that while it unloads a library.
  Helper() { std::thread(&Helper::serve, this).detach(); }

  void begin(const Work& work, int thread) {
    const std::scoped_lock lock(guard_);
    work_ = &work;
    thread_ = thread;
    changed_.notify_one();
  }

  void await() {
    std::unique_lock lock(guard_);
    changed_.wait(lock, [this] { return work_ == nullptr; });
  }

 private:
  [[noreturn]] void serve() {
    std::unique_lock lock(guard_);
    for (;;) {
      changed_.wait(lock, [this] { return work_ != nullptr; });
      lock.unlock();
      (*work_)(thread_);
      lock.lock();
      work_ = nullptr;
      changed_.notify_one();
    }
  }

  std::mutex guard_;
  std::condition_variable changed_;
  const Work* work_ = nullptr;  // set by the hirer and cleared by the helper, under guard_
  int thread_ = 0;
};

class Roster {
 public:
  // The latest to have worked come first, as their caches are warm.
  std::vector<Helper*> hire(std::size_t count) {
    const std::scoped_lock lock(guard_);
    try {
      all_.reserve(all_.size() + count);
      idle_.reserve(all_.size() + count);
      while (idle_.size() < count) {
        idle_.push_back(all_.emplace_back(std::make_unique<Helper>()).get());
      }
    } catch (const std::exception&) {
      throw OutOfThreads();
    }
    std::vector<Helper*> team(idle_.end() - static_cast<std::ptrdiff_t>(count), idle_.end());
    idle_.resize(idle_.size() - count);
    return team;
  }

  void dismiss(const std::vector<Helper*>& team) {
    const std::scoped_lock lock(guard_);
    idle_.insert(idle_.end(), team.begin(), team.end());
  }

 private:
  std::mutex guard_;  // of both lists
  std::vector<std::unique_ptr<Helper>> all_;
  std::vector<Helper*> idle_;
};

}  // namespace

void runWithHelpers(int count, const std::function<void(int thread)>& work) {
  // Never destroyed, since its threads last until the process ends.
  static auto* const roster = new Roster;
  const std::vector<Helper*> team = roster->hire(count - 1);
  for (int thread = 1; thread < count; ++thread) team[thread - 1]->begin(work, thread);
  work(0);
  for (Helper* helper : team) helper->await();
  roster->dismiss(team);
}

}  // namespace yomi
