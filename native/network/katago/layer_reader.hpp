// Reads single layers of a network file, checks that they fit their inputs, and lays them out.
#pragma once

#include "network/katago/model.hpp"
#include "network/katago/model_file.hpp"

namespace yomi::katago {

// How a layer's channels lie in strips: in equal groups, each of which starts a new strip.
struct Channels {
  int width;
  int groups = 1;
  bool isPaired = false;  // a group's even channels come first, and its odd ones start a new strip

  int count() const { return groups * width; }
  int groupStrips() const { return isPaired ? 2 * stripsFor((width + 1) / 2) : stripsFor(width); }
  int strips() const { return groups * groupStrips(); }
  int placeOf(int channel) const;
};

// A layer, and how many channels come out of it.
struct Layer {
  Convolution convolution;
  int outputs;
};

class LayerReader {
 public:
  static constexpr int kMostChannels = 4096;

  LayerReader(ModelFile& file, int version) : file_(file), version_(version) {}

  Layer convolution(Channels inputs, int largestSide = 3);
  Layer matrix(Channels inputs);
  Convolution matrix(Channels inputs, Channels outputs, float factor = 1);
  // One layer with the outputs of both.
  Convolution join(const Convolution& first, const Convolution& second);

  // These two end with their activation.
  Norm batchNorm(int channels);
  Norm tipRmsNorm(int channels);
  Norm rmsNorm(int channels);
  Norm bias(int channels);
  Activation activation();

  void expectSize(int expected);
  Tensor allocate(int strips, int rows);

 private:
  Convolution readWeights(int side, Channels inputs, Channels outputs, float factor);
  Norm beginNorm(int channels);
  void readRow(Norm& norm, int row);

  ModelFile& file_;
  int version_;
};

}  // namespace yomi::katago
