// The Node-API face of the engine. It checks arguments, queues work and copies results; no Go here.
#include <napi.h>

#include <map>

#include "addon/arguments.hpp"
#include "addon/engine_thread.hpp"
#include "addon/errors.hpp"
#include "addon/networks.hpp"
#include "addon/results.hpp"
#include "device/library.hpp"
#include "engine/survey.hpp"
#include "network/cpu/kernel.hpp"
#include "parallel/resources.hpp"

namespace yomi::addon {
namespace {

#ifdef __clang__
constexpr const char* kCompiler = __VERSION__;
#else
constexpr const char* kCompiler = "gcc " __VERSION__;
#endif

Reply noResult() {
  return [](Napi::Env env) { return env.Undefined(); };
}

template <class Result>
Reply replyWith(Result result) {
  return [result = std::move(result)](Napi::Env env) { return toScript(env, result); };
}

// Its jobs are known to JavaScript by number. Engines share nothing.
class Engine : public Napi::ObjectWrap<Engine> {
 public:
  explicit Engine(const Napi::CallbackInfo& info) try : ObjectWrap(info), thread_(info.Env()) {
  } catch (...) {
    throw toScriptError(info.Env(), std::current_exception());
  }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() override { interrupted_ = true; }

  static Napi::Function define(Napi::Env env) {
    return DefineClass(env, "Engine",
                       {method<&Engine::loadNetwork>("loadNetwork"),
                        method<&Engine::loadModel>("loadModel"),
                        method<&Engine::evaluate>("evaluate"),
                        method<&Engine::evaluationCount>("evaluationCount"),
                        method<&Engine::survey>("survey"),
                        method<&Engine::openDevice>("openDevice"),
                        method<&Engine::deviceFailure>("deviceFailure"),
                        method<&Engine::setPosition>("setPosition"),
                        method<&Engine::search>("search"),
                        method<&Engine::step>("step"),
                        method<&Engine::branches>("branches"),
                        method<&Engine::beginTrials>("beginTrials"),
                        method<&Engine::continueTrials>("continueTrials"),
                        method<&Engine::beginReadings>("beginReadings"),
                        method<&Engine::continueReadings>("continueReadings"),
                        method<&Engine::beginBatch>("beginBatch"),
                        method<&Engine::continueBatch>("continueBatch"),
                        method<&Engine::openSolver>("openSolver"),
                        method<&Engine::askSolver>("askSolver"),
                        method<&Engine::continueSolver>("continueSolver"),
                        method<&Engine::release>("release"),
                        method<&Engine::interrupt>("interrupt")});
  }

 private:
  template <auto Method>
  auto call(const Napi::CallbackInfo& info) -> decltype((this->*Method)(info)) {
    return withCodedErrors(info.Env(), [&] { return (this->*Method)(info); });
  }

  template <auto Method>
  static PropertyDescriptor method(const char* name) {
    return InstanceMethod<&Engine::call<Method>>(name);
  }

  static std::int64_t readId(Napi::Value id) { return Argument(id, "id").integer(0, INT32_MAX); }

  template <class Job>
  static Job& find(std::map<std::int64_t, Job>& jobs, std::int64_t id) {
    const auto found = jobs.find(id);
    if (found == jobs.end()) throw std::invalid_argument("the engine has no such job");
    return found->second;
  }

  template <class Job>
  static Job& find(std::map<std::int64_t, std::unique_ptr<Job>>& jobs, std::int64_t id) {
    return *find<std::unique_ptr<Job>>(jobs, id);
  }

  template <class Job>
  Napi::Value advance(std::map<std::int64_t, Job>& jobs, const Napi::CallbackInfo& info) {
    interrupted_ = false;
    return thread_.submit(info.Env(), [this, &jobs, id = readId(info[0]),
                                       allowance = readAllowance({info[1], "allowance"})] {
      return replyWith(find(jobs, id).advance(allowance.start(interrupted_)));
    });
  }

  Equipment equipment() const { return {*networks_, accelerator_}; }

  void loadNetwork(const Napi::CallbackInfo& info) {
    networks_->loadEmbedded(Argument(info[0], "file").bytes());
  }

  Napi::Value loadModel(const Napi::CallbackInfo& info) {
    return networks_->loadModel(readId(info[0]), info[1], readModelKernel({info[2], "kernel"}));
  }

  Napi::Value evaluate(const Napi::CallbackInfo& info) {
    const Argument request(info[0], "request");
    const auto symmetry = Argument(info[1], "symmetry").integer(0, evaluation::kSymmetries - 1);
    return thread_.submit(info.Env(), [network = networks_->find(request["model"]).onCpu(),
                                       position = readPosition(request), symmetry] {
      return replyWith(Opinion{network->evaluate(position, static_cast<int>(symmetry)),
                               position.board().size(), position.choices().allowed});
    });
  }

  Napi::Value evaluationCount(const Napi::CallbackInfo& info) {
    const std::uint64_t count = networks_->find({info[0], "model"}).onCpu()->evaluationCount();
    return Napi::Number::New(info.Env(), static_cast<double>(count));
  }

  Napi::Value survey(const Napi::CallbackInfo& info) {
    constexpr int kMostGames = 10'000;
    return thread_.submit(info.Env(), [position = readPosition({info[0], "request"}),
                                       games = Argument(info[1], "games").integer(0, kMostGames)] {
      return replyWith(surveyOf(position, static_cast<int>(games)));
    });
  }

  // Jobs point to the device, so the first stays.
  Napi::Value openDevice(const Napi::CallbackInfo& info) {
    return thread_.submit(info.Env(), [this, path = Argument(info[0], "path").text()]() -> Reply {
      std::unique_ptr<device::Device> device = device::openLibrary(path);
      const std::string name = device->name();
      if (accelerator_ == nullptr) {
        ownedAccelerator_ = std::make_unique<device::Accelerator>(std::move(device));
        accelerator_ = ownedAccelerator_.get();
      }
      return [name](Napi::Env env) { return Napi::String::New(env, name); };
    });
  }

  Napi::Value deviceFailure(const Napi::CallbackInfo& info) {
    const device::Accelerator* const accelerator = accelerator_;
    const auto failure = accelerator == nullptr ? std::nullopt : accelerator->failure();
    return failure ? Napi::String::New(info.Env(), *failure) : info.Env().Undefined();
  }

  Napi::Value setPosition(const Napi::CallbackInfo& info) {
    return thread_.submit(info.Env(),
                          [this, id = readId(info[0]),
                           request = readAnalysisRequest({info[1], "request"}, equipment())] {
                            analysts_[id].setPosition(request);
                            return noResult();
                          });
  }

  Napi::Value search(const Napi::CallbackInfo& info) {
    interrupted_ = false;
    return thread_.submit(info.Env(),
                          [this, id = readId(info[0]), visits = readVisits({info[1], "playouts"}),
                           allowance = readAllowance({info[2], "allowance"})] {
                            Analyst& analyst = find(analysts_, id);
                            analyst.run(visits, allowance.start(interrupted_));
                            return replyWith(analyst.report());
                          });
  }

  Napi::Value step(const Napi::CallbackInfo& info) {
    return thread_.submit(
        info.Env(), [this, id = readId(info[0])] { return replyWith(find(analysts_, id).step()); });
  }

  Napi::Value branches(const Napi::CallbackInfo& info) {
    return thread_.submit(info.Env(), [this, id = readId(info[0]),
                                       path = readMoves({info[1], "path"}, {kMaxSide, kMaxSide})] {
      return replyWith(Subtree{find(analysts_, id).branches(path)});
    });
  }

  Napi::Value beginTrials(const Napi::CallbackInfo& info) {
    return thread_.submit(info.Env(),
                          [this, id = readId(info[0]),
                           request = readTrialRequest({info[1], "request"}, equipment())] {
                            ranges_.erase(id);
                            ranges_.try_emplace(id, request);
                            return noResult();
                          });
  }

  Napi::Value continueTrials(const Napi::CallbackInfo& info) {
    interrupted_ = false;
    return thread_.submit(
        info.Env(),
        [this, id = readId(info[0]), allowance = readAllowance({info[1], "allowance"})]() -> Reply {
          TrialRange& range = find(ranges_, id);
          if (!range.advance(allowance.start(interrupted_))) return noResult();
          return replyWith(Trials{range.stretches(), range.trialsOnDevice()});
        });
  }

  Napi::Value beginReadings(const Napi::CallbackInfo& info) {
    return thread_.submit(info.Env(),
                          [this, id = readId(info[0]),
                           request = readReadingRequest({info[1], "request"}, equipment())] {
                            readings_.erase(id);
                            readings_.try_emplace(id, request);
                            return noResult();
                          });
  }

  Napi::Value continueReadings(const Napi::CallbackInfo& info) { return advance(readings_, info); }

  Napi::Value beginBatch(const Napi::CallbackInfo& info) {
    std::vector<BatchJob> jobs;
    for (const Argument& job : Argument(info[1], "jobs").items()) {
      jobs.push_back({readAnalysisRequest(job, equipment()), readVisits(job["playouts"])});
    }
    return thread_.submit(info.Env(), [this, id = readId(info[0]), jobs = std::move(jobs)] {
      batches_.erase(id);
      batches_.try_emplace(id, jobs);
      return noResult();
    });
  }

  Napi::Value continueBatch(const Napi::CallbackInfo& info) { return advance(batches_, info); }

  Napi::Value openSolver(const Napi::CallbackInfo& info) {
    const Argument problem(info[1], "problem");
    const auto tableBytes = static_cast<std::size_t>(problem["tableMegabytes"].integer(1, 512))
                            << 20;
    return thread_.submit(info.Env(), [this, id = readId(info[0]), read = readProblem(problem),
                                       life = readLife(problem), tableBytes] {
      solvers_.erase(id);
      requireMemory(tableBytes);
      std::unique_ptr<solver::Prover> prover;
      if (life) {
        prover =
            std::make_unique<solver::life::LifeProver>(read, life->stakes, life->guide, tableBytes);
      } else {
        prover = std::make_unique<solver::Solver>(read, tableBytes);
      }
      return replyWith(solvers_.emplace(id, std::move(prover)).first->second->route());
    });
  }

  Napi::Value askSolver(const Napi::CallbackInfo& info) {
    return thread_.submit(
        info.Env(), [this, id = readId(info[0]), question = readQuestion({info[1], "question"})] {
          find(solvers_, id).ask(question);
          return noResult();
        });
  }

  Napi::Value continueSolver(const Napi::CallbackInfo& info) { return advance(solvers_, info); }

  Napi::Value release(const Napi::CallbackInfo& info) {
    const std::int64_t id = readId(info[0]);
    // The job holds a model that is released, so that it is freed off the event loop.
    return thread_.submit(info.Env(), [this, id, networks = networks_->release(id)] {
      analysts_.erase(id);
      batches_.erase(id);
      ranges_.erase(id);
      readings_.erase(id);
      solvers_.erase(id);
      if (!analysts_.empty() || !batches_.empty() || !readings_.empty()) return noResult();
      for (const auto& network : networks) network->onCpu()->forget();
      return noResult();
    });
  }

  // Ends the slice that is running or queued.
  void interrupt(const Napi::CallbackInfo& /*info*/) { interrupted_ = true; }

  std::atomic<bool> interrupted_{false};
  std::shared_ptr<Networks> networks_ = std::make_shared<Networks>();  // shared with its loaders
  std::unique_ptr<device::Accelerator> ownedAccelerator_;
  std::atomic<device::Accelerator*> accelerator_{nullptr};  // set on the engine thread
  std::map<std::int64_t, Analyst> analysts_;  // the engine thread's alone, as are the next four
  std::map<std::int64_t, AnalysisBatch> batches_;
  std::map<std::int64_t, TrialRange> ranges_;
  std::map<std::int64_t, ReadingBatch> readings_;
  std::map<std::int64_t, std::unique_ptr<solver::Prover>> solvers_;
  EngineThread thread_;  // last, so that it has stopped before the rest is destroyed
};

template <auto Supported>
Napi::Value kernelNames(const Napi::CallbackInfo& info) {
  auto names = Napi::Array::New(info.Env());
  for (const auto& kernel : Supported()) names.Set(names.Length(), std::string(kernel.name));
  return names;
}

// Shows the engine's own rules, so that they can be checked against the record's.
Napi::Value replay(const Napi::CallbackInfo& info) {
  const Board start = readBoard({info[0], "start"});
  const Position position(start, readMoves({info[1], "moves"}, start.size()), {}, 0);
  auto result = toScript(info.Env(), position.board()).As<Napi::Object>();
  std::vector<Move> repeating;
  position.board().legalPoints().forEach([&](Point point) {
    if (position.repeats(Move(point))) repeating.emplace_back(point);
  });
  result.Set("repeating", toScript(info.Env(), repeating));
  return result;
}

template <auto Function>
Napi::Value callFunction(const Napi::CallbackInfo& info) {
  return withCodedErrors(info.Env(), [&] { return Function(info); });
}

Napi::Object initialize(Napi::Env env, Napi::Object exports) {
  exports.Set("Engine", Engine::define(env));
  exports.Set("hasOpenMp", kHasOpenMp);
  exports.Set("compiler", kCompiler);
  exports.Set("kernels", Napi::Function::New<callFunction<kernelNames<supportedKernels>>>(env));
  exports.Set("modelKernels",
              Napi::Function::New<callFunction<kernelNames<katago::supportedKernels>>>(env));
  exports.Set("replay", Napi::Function::New<callFunction<replay>>(env));
  return exports;
}

}  // namespace

NODE_API_MODULE(yomi, initialize)

}  // namespace yomi::addon
