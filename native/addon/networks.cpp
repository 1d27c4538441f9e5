#include "addon/networks.hpp"

#include <iomanip>
#include <sstream>

#include "addon/errors.hpp"
#include "network/katago/read_model.hpp"
#include "parallel/resources.hpp"

namespace yomi::addon {
namespace {

// Each network's, for all of the engine's searches. An evaluation takes 4.4 kB.
constexpr std::size_t kEmbeddedCacheBytes = std::size_t{16} << 20;
constexpr std::size_t kModelCacheBytes = std::size_t{64} << 20;

Napi::Object describe(Napi::Env env, const katago::Model& model) {
  std::ostringstream hash;
  hash << std::hex << std::setfill('0') << std::setw(16) << model.weightsHash;
  auto object = Napi::Object::New(env);
  object.Set("name", model.name);
  object.Set("version", model.version);
  object.Set("shape", model.shape());
  object.Set("weightsHash", hash.str());
  return object;
}

}  // namespace

// It deletes itself when it has answered.
class Networks::Loader : public Napi::AsyncWorker {
 public:
  Loader(std::shared_ptr<Networks> networks, std::int64_t id, Napi::Value file,
         const katago::Kernel& kernel)
      : AsyncWorker(file.Env()),
        networks_(std::move(networks)),
        id_(id),
        bytes_(Argument(file, "file").bytes()),
        file_(Napi::Persistent(file.As<Napi::Object>())),
        kernel_(kernel),
        answer_(file.Env()) {}

  Napi::Promise promise() const { return answer_.Promise(); }

 private:
  void Execute() override try {
    requireMemory(bytes_.size());
    const auto backEnd = std::make_shared<katago::CpuBackEnd>(katago::readModel(bytes_), kernel_);
    model_ = &backEnd->model();
    network_ = std::make_shared<PlacedNetwork>(backEnd, kModelCacheBytes);
  } catch (...) {
    failure_ = std::current_exception();
  }

  void OnOK() override {
    if (failure_) return answer_.Reject(toScriptError(Env(), failure_).Value());
    networks_->models_[id_] = network_;
    answer_.Resolve(describe(Env(), *model_));
  }

  std::shared_ptr<Networks> networks_;
  std::int64_t id_;
  std::span<const std::uint8_t> bytes_;
  Napi::ObjectReference file_;  // keeps the bytes alive
  const katago::Kernel& kernel_;
  Napi::Promise::Deferred answer_;
  Network network_;
  const katago::Model* model_ = nullptr;
  std::exception_ptr failure_;
};

void Networks::loadEmbedded(std::span<const std::uint8_t> file) {
  if (embedded_) return;
  embedded_ = std::make_shared<PlacedNetwork>(std::make_shared<network::EmbeddedBackEnd>(file),
                                              kEmbeddedCacheBytes);
}

Napi::Promise Networks::loadModel(std::int64_t id, Napi::Value file, const katago::Kernel& kernel) {
  auto* const loader = new Loader(shared_from_this(), id, file, kernel);
  loader->Queue();
  return loader->promise();
}

PlacedNetwork& Networks::find(const Argument& id) const {
  if (id.isAbsent()) {
    if (!embedded_) id.reject("given, as the embedded network is not loaded");
    return *embedded_;
  }
  const auto found = models_.find(id.integer(0, INT32_MAX));
  if (found == models_.end()) id.reject("a network that is loaded");
  return *found->second;
}

std::vector<Networks::Network> Networks::release(std::int64_t id) {
  std::vector<Network> all;
  all.reserve(models_.size() + 1);
  if (embedded_) all.push_back(embedded_);
  for (const auto& entry : models_) all.push_back(entry.second);
  models_.erase(id);
  return all;
}

}  // namespace yomi::addon
