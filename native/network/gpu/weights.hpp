// A model's tensors on a device. Each goes up when a layer first needs it, and stays.
#pragma once

#include <mutex>
#include <unordered_map>

#include "device/buffer.hpp"
#include "network/katago/tensor.hpp"

namespace yomi::gpu {

// Any thread may call it, with any stream of the device. A tensor is known by its address.
class DeviceWeights {
 public:
  katago::In of(const katago::Tensor& tensor, device::Stream& stream);
  // A 3x3 convolution's, as Winograd's terms need them. They take 49 ninths of the room.
  katago::In transformed(const katago::Tensor& taps, device::Stream& stream);

 private:
  using Packs = device::Buffer<katago::Pack>;

  template <class Fill>
  katago::In find(const katago::Tensor& tensor, int rows, Fill fill);

  std::mutex mutex_;
  std::unordered_map<const katago::Tensor*, Packs> tensors_;  // guarded by `mutex_`
};

}  // namespace yomi::gpu
