// The networks that an engine has loaded. JavaScript's thread alone may call its members.
#pragma once

#include <napi.h>

#include <map>
#include <memory>
#include <vector>

#include "addon/arguments.hpp"
#include "network/placed_network.hpp"

namespace yomi::addon {

class Networks : public std::enable_shared_from_this<Networks> {
 public:
  using Network = std::shared_ptr<PlacedNetwork>;

  // The first stays.
  void loadEmbedded(std::span<const std::uint8_t> file);

  // Reads one of KataGo's on a thread of Node's pool, so that not even the engine waits for it.
  Napi::Promise loadModel(std::int64_t id, Napi::Value file, const katago::Kernel& kernel);

  // The embedded one, if `id` is absent.
  PlacedNetwork& find(const Argument& id) const;

  // Lets go of the model with this id, if there is one. Returns all that it had until now.
  std::vector<Network> release(std::int64_t id);

 private:
  class Loader;

  Network embedded_;
  std::map<std::int64_t, Network> models_;
};

}  // namespace yomi::addon
