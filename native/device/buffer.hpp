// An array on a device, for one stream's work. It only grows, and so is soon never allocated again.
#pragma once

#include <algorithm>
#include <type_traits>
#include <utility>

#include "device/device.hpp"

namespace yomi::device {

template <class Item>
class Buffer {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  // What it held is lost if it has to grow.
  Item* reserve(std::size_t count, Stream& stream) {
    if (count > capacity_) {
      const std::size_t grown = std::max(count, 2 * std::exchange(capacity_, 0));
      if (memory_) stream.finish();
      memory_.reset();
      memory_ = stream.allocate(grown * sizeof(Item));
      capacity_ = grown;
    }
    return data();
  }

  Item* data() const { return static_cast<Item*>(memory_.get()); }

  Item* upload(std::span<const Item> items, Stream& stream) {
    stream.upload(std::as_bytes(items), reserve(items.size(), stream));
    return data();
  }

  void download(std::span<Item> items, Stream& stream) const {
    stream.download(data(), std::as_writable_bytes(items));
  }

 private:
  Memory memory_{nullptr, nullptr};
  std::size_t capacity_ = 0;
};

}  // namespace yomi::device
