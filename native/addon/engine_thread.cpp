#include "addon/engine_thread.hpp"

#include <string>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace yomi::addon {
namespace {

// With every core busy, the window's threads still get one the moment they want it.
void yieldToTheWindow() {
#ifdef __linux__
  // On Linux this is the calling thread's priority alone, and OpenMP's threads inherit it.
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, 0, kNiceness);
#endif
}

Reply attempt(const Work& work) {
  try {
    return work();
  } catch (const std::exception& failure) {
    return [message = std::string(failure.what())](Napi::Env env) -> Napi::Value {
      throw Napi::Error::New(env, message);
    };
  }
}

}  // namespace

EngineThread::EngineThread(Napi::Env env) {
  // Node closes the function itself when it shuts down, perhaps in the middle of a job.
  const auto onClosed = [channel = channel_](Napi::Env /*env*/) {
    const std::scoped_lock lock(channel->mutex);
    channel->isOpen = false;
  };
  const auto unused = Napi::Function::New(env, [](const Napi::CallbackInfo& /*info*/) {});
  channel_->toJavaScript =
      Napi::ThreadSafeFunction::New(env, unused, "yomi engine", 0, 1, onClosed);
  channel_->toJavaScript.Unref(env);
  thread_ = std::thread(serve, channel_);
}

EngineThread::~EngineThread() {
  {
    const std::scoped_lock lock(channel_->mutex);
    channel_->isStopping = true;
  }
  channel_->wake.notify_one();
  thread_.join();
  if (channel_->isOpen) channel_->toJavaScript.Release();
}

Napi::Promise EngineThread::submit(Napi::Env env, Work work) {
  const auto promise = Napi::Promise::Deferred::New(env);
  // An idle engine doesn't keep the process alive.
  if (channel_->unanswered++ == 0) channel_->toJavaScript.Ref(env);
  {
    const std::scoped_lock lock(channel_->mutex);
    channel_->jobs.push_back({std::move(work), promise});
  }
  channel_->wake.notify_one();
  return promise.Promise();
}

void EngineThread::serve(const std::shared_ptr<Channel>& channel) {
  yieldToTheWindow();
  std::unique_lock lock(channel->mutex);
  while (true) {
    channel->wake.wait(lock, [&] { return channel->isStopping || !channel->jobs.empty(); });
    if (channel->jobs.empty() || !channel->isOpen) return;
    Job job = std::move(channel->jobs.front());
    channel->jobs.pop_front();

    lock.unlock();
    const Reply reply = attempt(job.work);
    job.work = nullptr;  // Whatever it owned is freed here, off the event loop.
    lock.lock();

    if (!channel->isOpen) return;
    channel->toJavaScript.NonBlockingCall(
        [channel, reply, promise = job.promise](Napi::Env env, Napi::Function /*unused*/) {
          if (--channel->unanswered == 0) channel->toJavaScript.Unref(env);
          try {
            promise.Resolve(reply(env));
          } catch (const Napi::Error& error) {
            promise.Reject(error.Value());
          }
        });
  }
}

}  // namespace yomi::addon
