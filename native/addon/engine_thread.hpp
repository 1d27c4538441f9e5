// The thread that all of an engine's jobs run on, one after another, so that the event loop never
// waits and OpenMP keeps one team.
#pragma once

#include <napi.h>

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace yomi::addon {

// Work runs on the engine thread. What it returns then builds the result, on JavaScript's.
using Reply = std::function<Napi::Value(Napi::Env)>;
using Work = std::function<Reply()>;

class EngineThread {
 public:
  // May throw OutOfThreads.
  explicit EngineThread(Napi::Env env);
  EngineThread(const EngineThread&) = delete;
  EngineThread& operator=(const EngineThread&) = delete;
  ~EngineThread();

  // An exception from `work` rejects the promise.
  Napi::Promise submit(Napi::Env env, Work work);

 private:
  // It has room for its outcome, since memory may have run out by the time that there is one.
  struct Job {
    Work work;
    Napi::Promise::Deferred promise;
    Reply reply{};
    std::exception_ptr failure{};
  };

  struct Channel;
  static void settle(Napi::Env env, Napi::Function unused, Channel* channel, Job* finished);
  using Courier = Napi::TypedThreadSafeFunction<Channel, Job, settle>;

  // Outlives this object for as long as Node-API may still deliver a reply.
  struct Channel {
    Courier toJavaScript;
    int unanswered = 0;  // JavaScript's thread only
    std::mutex mutex;
    bool isOpen = true;  // guarded by `mutex`, as are the next two
    bool isStopping = false;
    std::deque<std::unique_ptr<Job>> jobs;
    std::condition_variable wake;
  };

  static void serve(const std::shared_ptr<Channel>& channel);

  std::shared_ptr<Channel> channel_ = std::make_shared<Channel>();
  std::thread thread_;
};

}  // namespace yomi::addon
