#include "network/katago/layer_reader.hpp"

#include <algorithm>
#include <cmath>

namespace yomi::katago {
namespace {

using Fault = BadModel::Fault;

// Weights that training let fade away would make subnormal products, which many processors take a
// hundred times longer over.
float flushed(float weight) { return std::abs(weight) < 1e-18F ? 0 : weight; }

}  // namespace

int Channels::placeOf(int channel) const {
  const int groupLanes = groupStrips() * kLanes;
  const int inGroup = channel % width;
  return channel / width * groupLanes +
         (isPaired ? inGroup % 2 * groupLanes / 2 + inGroup / 2 : inGroup);
}

Layer LayerReader::convolution(Channels inputs, int largestSide) {
  file_.name();
  const int side = file_.size(kMostChannels);
  const bool isSquare = file_.integer() == side;
  expectSize(inputs.count());
  const int outputs = file_.size(kMostChannels);
  const int dilationY = file_.integer();
  const int dilationX = file_.integer();
  if (!isSquare || side % 2 == 0 || side > largestSide || dilationY != 1 || dilationX != 1) {
    file_.refuse(Fault::Unsupported, "it has a convolution of an unknown shape");
  }
  return {readWeights(side, inputs, {outputs}, 1), outputs};
}

Layer LayerReader::matrix(Channels inputs) {
  file_.name();
  expectSize(inputs.count());
  const int outputs = file_.size(kMostChannels);
  return {readWeights(1, inputs, {outputs}, 1), outputs};
}

Convolution LayerReader::matrix(Channels inputs, Channels outputs, float factor) {
  file_.name();
  expectSize(inputs.count());
  expectSize(outputs.count());
  return readWeights(1, inputs, outputs, factor);
}

Convolution LayerReader::join(const Convolution& first, const Convolution& second) {
  if (first.side != second.side) {
    file_.refuse(Fault::Unsupported, "it has two convolutions of unlike shapes side by side");
  }
  const int rows = first.weights.view().rows;
  Tensor both(first.strips() + second.strips(), rows);
  Pack* next = both.edit().data;
  for (const In part : {first.weights.view(), second.weights.view()}) {
    next = std::copy_n(part.data, part.strips * part.stride, next);
  }
  return {first.side, std::move(both)};
}

Norm LayerReader::batchNorm(int channels) {
  Norm norm = beginNorm(channels);
  const float epsilon = file_.positive();
  const bool hasScale = file_.flag();
  const bool hasBias = file_.flag();
  const auto copy = [](std::span<const float> read) {
    return std::vector(read.begin(), read.end());
  };
  const std::vector<float> means = copy(file_.weights(channels));
  const std::vector<float> variances = copy(file_.weights(channels));
  if (hasScale) readRow(norm, Norm::kScaleRow);
  if (hasBias) readRow(norm, Norm::kBiasRow);
  const Out terms = norm.terms.edit();
  for (int channel = 0; channel < channels; ++channel) {
    file_.expect(variances[channel] >= 0, "a variance is negative");
    float& scale = terms.at(Norm::kScaleRow, channel);
    scale /= std::sqrt(variances[channel] + epsilon);
    terms.at(Norm::kBiasRow, channel) -= scale * means[channel];
  }
  norm.activation = activation();
  return norm;
}

Norm LayerReader::tipRmsNorm(int channels) {
  Norm norm = beginNorm(channels);
  norm.epsilon = file_.positive();
  norm.over = file_.flag() ? Norm::Over::Board : Norm::Over::Point;
  file_.skipReserved(1);
  readRow(norm, Norm::kScaleRow);
  readRow(norm, Norm::kBiasRow);
  norm.activation = activation();
  return norm;
}

Norm LayerReader::rmsNorm(int channels) {
  Norm norm = beginNorm(channels);
  norm.epsilon = file_.positive();
  norm.over = Norm::Over::Point;
  readRow(norm, Norm::kScaleRow);
  return norm;
}

Norm LayerReader::bias(int channels) {
  Norm norm = beginNorm(channels);
  readRow(norm, Norm::kBiasRow);
  return norm;
}

Activation LayerReader::activation() {
  file_.name();
  if (version_ < 11) return Activation::Relu;
  const std::string_view kind = file_.word();
  if (kind == "ACTIVATION_IDENTITY") return Activation::Identity;
  if (kind == "ACTIVATION_RELU") return Activation::Relu;
  if (kind == "ACTIVATION_MISH") return Activation::Mish;
  if (kind == "ACTIVATION_SILU") return Activation::Silu;
  file_.refuse(Fault::Unsupported, "it has an unknown activation");
}

void LayerReader::expectSize(int expected) {
  file_.expect(file_.integer() == expected, "a layer doesn't fit its neighbours");
}

Tensor LayerReader::allocate(int strips, int rows) {
  file_.spend(sizeof(Pack) * strips * rows);
  return {strips, rows};
}

Convolution LayerReader::readWeights(int side, Channels inputs, Channels outputs, float factor) {
  const int taps = side * side;
  const float* next = file_.weights(std::int64_t{taps} * inputs.count() * outputs.count()).data();
  const int rowsPerTap = inputs.strips() * kLanes;
  Convolution layer{side, allocate(outputs.strips(), taps * rowsPerTap)};
  const Out weights = layer.weights.edit();
  std::vector<int> places(outputs.count());
  for (int output = 0; output < outputs.count(); ++output) places[output] = outputs.placeOf(output);
  for (int tap = 0; tap < taps; ++tap) {
    for (int input = 0; input < inputs.count(); ++input) {
      const int row = tap * rowsPerTap + inputs.placeOf(input);
      for (const int place : places) weights.at(row, place) = flushed(*next++ * factor);
    }
  }
  return layer;
}

Norm LayerReader::beginNorm(int channels) {
  file_.name();
  expectSize(channels);
  Norm norm{.terms = allocate(stripsFor(channels), 2), .channels = channels};
  for (int channel = 0; channel < channels; ++channel) {
    norm.terms.edit().at(Norm::kScaleRow, channel) = 1;
  }
  return norm;
}

void LayerReader::readRow(Norm& norm, int row) {
  for (int channel = 0; const float weight : file_.weights(norm.channels)) {
    norm.terms.edit().at(row, channel++) = flushed(weight);
  }
}

}  // namespace yomi::katago
