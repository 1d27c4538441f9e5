// Weights and activations are tables with a row for each input or point, and a column for each
// channel. They are stored in strips sixteen channels wide, padded with zeros. Every kernel takes
// a strip's row as one value, whatever its own vectors hold, so all of them add in the same order.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace yomi::katago {

constexpr int kLanes = 16;

struct alignas(64) Pack {
  std::array<float, kLanes> lanes;
};

constexpr int stripsFor(int channels) { return (channels + kLanes - 1) / kLanes; }

// Part of a table that is stored elsewhere. `Item` is Pack or const Pack.
template <class Item>
struct Table {
  Item* data = nullptr;
  int strips = 0;
  int rows = 0;
  std::ptrdiff_t stride = 0;  // from one strip to the next

  constexpr Item* strip(int number) const { return data + number * stride; }
  constexpr auto& at(int row, int channel) const {
    return strip(channel / kLanes)[row].lanes[channel % kLanes];
  }

  constexpr Table someRows(int first, int count) const {
    return {data + first, strips, count, stride};
  }
  constexpr Table someStrips(int first, int count) const {
    return {strip(first), count, rows, stride};
  }
  template <std::same_as<const Pack> Constant>
  constexpr operator Table<Constant>() const {
    return {data, strips, rows, stride};
  }
};

using In = Table<const Pack>;
using Out = Table<Pack>;

// What a layer does with what its outputs held.
enum class Write : std::uint8_t { Over, Add };

class Tensor {
 public:
  Tensor() = default;
  Tensor(int strips, int rows)
      : packs_(static_cast<std::size_t>(strips) * rows), strips_(strips), rows_(rows) {}

  In view() const { return {packs_.data(), strips_, rows_, rows_}; }
  Out edit() { return {packs_.data(), strips_, rows_, rows_}; }

 private:
  std::vector<Pack> packs_;
  int strips_ = 0;
  int rows_ = 0;
};

}  // namespace yomi::katago
