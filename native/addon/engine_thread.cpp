#include "addon/engine_thread.hpp"

#include <system_error>

#include "addon/errors.hpp"
#include "parallel/resources.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace yomi::addon {
namespace {

// With every core busy, the window's threads still get one the moment they want it.
void yieldToTheWindow() {
#ifdef __linux__
  // On Linux this is the calling thread's priority alone, and the threads that it starts inherit
  // it.
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, 0, kNiceness);
#endif
}

}  // namespace

EngineThread::EngineThread(Napi::Env env) {
  // Node closes the function itself when it shuts down, perhaps in the middle of a job.
  const auto onClosed = [channel = channel_](Napi::Env /*env*/, void* /*data*/,
                                             Channel* /*context*/) {
    const std::scoped_lock lock(channel->mutex);
    channel->isOpen = false;
  };
  channel_->toJavaScript = Courier::New(env, "yomi engine", 0, 1, channel_.get(), onClosed);
  channel_->toJavaScript.Unref(env);
  try {
    thread_ = std::thread(serve, channel_);
  } catch (const std::system_error&) {
    channel_->toJavaScript.Release();
    throw OutOfThreads();
  }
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
  auto job = std::make_unique<Job>(Job{std::move(work), promise});
  {
    const std::scoped_lock lock(channel_->mutex);
    channel_->jobs.push_back(std::move(job));
  }
  // An idle engine doesn't keep the process alive.
  if (channel_->unanswered++ == 0) channel_->toJavaScript.Ref(env);
  channel_->wake.notify_one();
  return promise.Promise();
}

void EngineThread::serve(const std::shared_ptr<Channel>& channel) {
  yieldToTheWindow();
  std::unique_lock lock(channel->mutex);
  while (true) {
    channel->wake.wait(lock, [&] { return channel->isStopping || !channel->jobs.empty(); });
    if (channel->jobs.empty() || !channel->isOpen) return;
    std::unique_ptr<Job> job = std::move(channel->jobs.front());
    channel->jobs.pop_front();

    lock.unlock();
    try {
      job->reply = job->work();
    } catch (...) {
      job->failure = std::current_exception();
    }
    job->work = nullptr;  // Whatever it owned is freed here, off the event loop.
    lock.lock();

    if (!channel->isOpen) return;
    Job* const finished = job.release();
    if (channel->toJavaScript.NonBlockingCall(finished) != napi_ok) job.reset(finished);
  }
}

void EngineThread::settle(Napi::Env env, Napi::Function /*unused*/, Channel* channel,
                          Job* finished) {
  const std::unique_ptr<Job> job(finished);
  if (env == nullptr) return;  // Node is shutting down.
  if (--channel->unanswered == 0) channel->toJavaScript.Unref(env);
  try {
    if (job->failure) std::rethrow_exception(job->failure);
    job->promise.Resolve(job->reply(env));
  } catch (...) {
    job->promise.Reject(toScriptError(env, std::current_exception()).Value());
  }
}

}  // namespace yomi::addon
