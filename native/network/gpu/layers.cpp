#include "network/gpu/layers.hpp"

#include "device/launch.hpp"

namespace yomi::gpu {

using katago::Convolution;
using katago::Norm;
using katago::Tiles;
using katago::Write;

katago::Layers::Batch DeviceLayers::batch() const {
  return {work_.size, work_.boards, work_.boards, work_.boards * work_.size.points()};
}

void DeviceLayers::readGlobals(Out perBoard) {
  launchEach(stream_, device::ReadGlobals{work_.inputs, perBoard});
}

void DeviceLayers::embed(const Convolution& layer, In perBoard, Out perPoint) {
  const In weights = weights_.of(layer.weights, stream_);
  launchEach(stream_,
             device::Embed{work_.inputs, work_.size, layer.side, weights, perBoard, perPoint});
}

void DeviceLayers::deliver(const katago::Heads& heads) {
  launchEach(stream_, device::Deliver{heads, work_.size.points(), work_.outputs});
}

void DeviceLayers::convolve(const Convolution& layer, In inputs, Out outputs, Write write) {
  if (layer.side == 1) {
    const In weights = weights_.of(layer.weights, stream_);
    return multiply({inputs, weights, outputs, write, 1, {katago::Run{0, inputs.rows}}});
  }
  const Tiles tiles(work_.size, work_.boards);
  katago::Workspace::Scope scope(workspace_);
  const Out terms = scope.take(inputs.strips, tiles.termCount());
  const Out products = scope.take(outputs.strips, tiles.termCount());
  device::Product product{
      terms, weights_.transformed(layer.weights, stream_), products, Write::Over, 0, {}};
  for (int i = 0; i < Tiles::kWindow; ++i) {
    for (int j = 0; j < Tiles::kWindow; ++j) product.runs[product.runCount++] = tiles.runOf(i, j);
  }
  launchEach(stream_, device::EachTile<device::Spread>{tiles, inputs, terms, Write::Over});
  multiply(product);
  launchEach(stream_, device::EachTile<device::Gather>{tiles, products, outputs, write});
}

// Large tiles read less for each product. They pay once they are full, and each processor has two.
void DeviceLayers::multiply(const device::Product& product) {
  const device::LargeMultiply large{product};
  const auto [across, down, runs] = large.shape().blocks;
  const bool isFull =
      product.runs[0].count >= device::LargeMultiply::kRows &&
      product.outputs.strips * device::kQuadsPerStrip > device::SmallMultiply::kColumns;
  if (isFull && across * down * runs >= 2 * processors_) return stream_.launch({large});
  stream_.launch({device::SmallMultiply{product}});
}

void DeviceLayers::normalise(const Norm& norm, In inputs, Out outputs) {
  const In terms = weights_.of(norm.terms, stream_);
  const int together = norm.over == Norm::Over::Board ? work_.size.points() : 1;
  katago::Workspace::Scope scope(workspace_);
  float* factors = nullptr;
  if (norm.over != Norm::Over::Nothing) {
    factors = reinterpret_cast<float*>(scope.take(1, katago::stripsFor(inputs.rows)).data);
    launchEach(stream_, device::SumSquares{inputs, factors});
    launchEach(stream_,
               device::FindFactors{factors, inputs.rows, together, norm.channels, norm.epsilon});
  }
  launchEach(stream_, device::Activate{inputs, factors, together, terms, norm.activation, outputs});
}

void DeviceLayers::pool(In perPoint, katago::Statistics statistics, Out perBoard) {
  launchEach(stream_, device::PoolPoints{perPoint, statistics, perBoard});
}

void DeviceLayers::addToPoints(In perBoard, Out perPoint) {
  launchEach(stream_, device::AddToPoints{perBoard, work_.size.points(), perPoint});
}

void DeviceLayers::attend(const katago::Attention& block, Out projected, Out mixed) {
  const device::Projection projection{projected,      work_.size,      block.heads,
                                      block.keyHeads, block.keyStrips, block.valueStrips};
  if (block.rotation) {
    launchEach(stream_, device::Rotate{projection, weights_.of(*block.rotation, stream_)});
  }
  if (work_.size.points() <= device::SmallAttend::kMostPoints) {
    return stream_.launch({device::SmallAttend{projection, mixed}});
  }
  stream_.launch({device::LargeAttend{projection, mixed}});
}

void DeviceLayers::gate(In values, Out gates) { launchEach(stream_, device::Gate{values, gates}); }

}  // namespace yomi::gpu
