#include "network/katago/read_attention.hpp"

#include <cmath>
#include <numbers>

#include "go/types.hpp"
#include "numeric/elementary.hpp"

namespace yomi::katago {
namespace {

constexpr int kMostHeads = 64;
constexpr int kWidestHead = 256;

// How far a pair of channels is turned for each step across and down the board.
struct Frequency {
  double x;
  double y;
};

std::vector<Frequency> readLearnedFrequencies(ModelFile& file, LayerReader& layers, int heads,
                                              int pairs) {
  for (const int size : {heads, pairs, 2}) layers.expectSize(size);
  const std::span<const float> values = file.weights(std::int64_t{2} * heads * pairs);
  std::vector<Frequency> frequencies;
  for (std::size_t i = 0; i < values.size(); i += 2)
    frequencies.push_back({values[i], values[i + 1]});
  return frequencies;
}

// The first half of the pairs follow the row, and the rest the column.
std::vector<Frequency> readFixedFrequencies(ModelFile& file, int pairs) {
  const double base = file.positive();
  std::vector<Frequency> frequencies;
  for (int pair = 0; pair < pairs; ++pair) {
    const bool isVertical = pair < pairs / 2;
    const double rate = numeric::pow(base, -2.0 * (isVertical ? pair : pair - pairs / 2) / pairs);
    frequencies.push_back(isVertical ? Frequency{0, rate} : Frequency{rate, 0});
  }
  return frequencies;
}

Tensor tabulate(std::span<const Frequency> frequencies, Channels keys, LayerReader& layers) {
  Tensor rotation = layers.allocate(keys.strips(), kMaxSide * kMaxSide);
  const Out table = rotation.edit();
  for (int pair = 0; const Frequency frequency : frequencies) {
    const int cosine = keys.placeOf(2 * pair);
    const int sine = keys.placeOf(2 * pair++ + 1);
    for (int y = 0; y < kMaxSide; ++y) {
      for (int x = 0; x < kMaxSide; ++x) {
        const double angle = x * frequency.x + y * frequency.y;
        table.at(y * kMaxSide + x, cosine) = static_cast<float>(numeric::cos(angle));
        table.at(y * kMaxSide + x, sine) = static_cast<float>(numeric::sin(angle));
      }
    }
  }
  return rotation;
}

Tensor readRotation(ModelFile& file, LayerReader& layers, Channels keys, bool isLearned) {
  file.name();
  file.expect(keys.width % 2 == 0, "a head can't be split into pairs");
  const int pairs = keys.width / 2;
  if (isLearned) {
    return tabulate(readLearnedFrequencies(file, layers, keys.groups, pairs), keys, layers);
  }
  return tabulate(readFixedFrequencies(file, pairs), {keys.width, 1, true}, layers);
}

}  // namespace

Attention readAttention(ModelFile& file, LayerReader& layers, int channels) {
  Attention block;
  block.heads = file.size(kMostHeads);
  block.keyHeads = file.size(kMostHeads);
  file.expect(block.heads % block.keyHeads == 0, "its heads can't share their keys evenly");
  const Channels keys{file.size(kWidestHead), block.keyHeads, true};
  const Channels values{file.size(kWidestHead), block.keyHeads};
  const bool rotates = file.flag();
  const bool isLearned = file.flag();
  block.keyStrips = keys.groupStrips();
  block.valueStrips = values.groupStrips();
  block.norm = layers.rmsNorm(channels);

  const auto toScores = static_cast<float>(std::numbers::log2e / std::sqrt(keys.width));
  block.projection = layers.matrix({channels}, {keys.width, block.heads, true}, toScores);
  for (const Channels outputs : {keys, values}) {
    block.projection = layers.join(block.projection, layers.matrix({channels}, outputs));
  }
  block.output = layers.matrix({values.width, block.heads}, {channels});
  if (rotates) block.rotation = readRotation(file, layers, keys, isLearned);
  return block;
}

}  // namespace yomi::katago
