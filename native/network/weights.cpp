#include "network/weights.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

namespace yomi::network {
namespace {

static_assert(std::endian::native == std::endian::little, "as the file is");

class Reader {
 public:
  explicit Reader(std::span<const std::uint8_t> file) : left_(file) {}

  static void require(bool holds) {
    if (!holds)
      throw std::invalid_argument("the network's file is damaged, or for another version");
  }

  bool isAtEnd() const { return left_.empty(); }

  template <class Value>
  Value next() {
    require(left_.size() >= sizeof(Value));
    Value value;
    std::memcpy(&value, left_.data(), sizeof(Value));
    left_ = left_.subspan(sizeof(Value));
    return value;
  }

  void read(Convolution& layer, int inputs) {
    constexpr int kGroup = Convolution::kGroup;
    layer.inputs = inputs;
    layer.byOutput.resize(std::size_t{kChannels} * 9 * inputs);
    layer.byGroup.resize(layer.byOutput.size());
    layer.scales = next<Channels>();
    for (int output = 0; output < kChannels; ++output) {
      for (int i = 0; i < 9 * inputs; ++i) {
        const int place = i % 9 * inputs + i / 9;
        layer.byGroup[(place / kGroup * kChannels + output) * kGroup + place % kGroup] =
            layer.byOutput[output * 9 * inputs + place] = next<std::int8_t>();
      }
    }
    layer.biases = next<Channels>();
  }

  template <int Outputs>
  void read(Linear<Outputs>& layer, bool hasBiases) {
    for (int output = 0; output < Outputs; ++output) {
      for (auto& row : layer.byInput) row[output] = next<float>();
    }
    if (hasBiases) layer.biases = next<decltype(layer.biases)>();
  }

 private:
  std::span<const std::uint8_t> left_;
};

}  // namespace

Weights::Weights(std::span<const std::uint8_t> file) {
  Reader reader(file);
  Reader::require(reader.next<std::array<char, 8>>() ==
                  std::array{'Y', 'O', 'M', 'I', 'N', 'E', 'T', '1'});
  Reader::require(reader.next<std::array<std::int32_t, 3>>() ==
                  std::array<std::int32_t, 3>{kFeatureCount, kChannels, kBlocks});
  reader.read(stem, kFeatureCount);
  for (Block& block : blocks) {
    reader.read(block.first, kChannels);
    reader.read(block.overview, false);
    reader.read(block.second, kChannels);
  }
  reader.read(pointHead, true);
  reader.read(boardHead, true);
  Reader::require(reader.isAtEnd());
}

}  // namespace yomi::network
