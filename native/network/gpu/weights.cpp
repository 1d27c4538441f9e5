#include "network/gpu/weights.hpp"

#include "device/launch.hpp"

namespace yomi::gpu {
namespace {

using katago::In;

std::span<const katago::Pack> packsOf(In table) {
  return {table.data, static_cast<std::size_t>(table.strips) * table.rows};
}

}  // namespace

// `fill(packs)` finishes its stream, since another may read them next.
template <class Fill>
In DeviceWeights::find(const katago::Tensor& tensor, int rows, Fill fill) {
  const std::scoped_lock lock(mutex_);
  auto found = tensors_.find(&tensor);
  if (found == tensors_.end()) {
    Packs packs;
    fill(packs);
    found = tensors_.emplace(&tensor, std::move(packs)).first;
  }
  return {found->second.data(), tensor.view().strips, rows, rows};
}

In DeviceWeights::of(const katago::Tensor& tensor, device::Stream& stream) {
  return find(tensor, tensor.view().rows, [&](Packs& packs) {
    packs.upload(packsOf(tensor.view()), stream);
    stream.finish();
  });
}

In DeviceWeights::transformed(const katago::Tensor& taps, device::Stream& stream) {
  In from = taps.view();
  const int rows = from.rows / 9 * katago::Tiles::kWindow * katago::Tiles::kWindow;
  return find(taps, rows, [&](Packs& packs) {
    Packs plain;
    from.data = plain.upload(packsOf(from), stream);
    katago::Pack* const to = packs.reserve(static_cast<std::size_t>(from.strips) * rows, stream);
    launchEach(stream, device::TransformWeights{from, {to, from.strips, rows, rows}});
    stream.finish();
  });
}

}  // namespace yomi::gpu
