#include "network/katago/read_model.hpp"

#include <algorithm>
#include <cctype>

#include "network/katago/inputs.hpp"
#include "network/katago/layer_reader.hpp"
#include "network/katago/read_attention.hpp"

namespace yomi::katago {
namespace {

using Fault = BadModel::Fault;

constexpr int kOldestVersion = 8;
constexpr int kNewestVersion = 17;
constexpr int kMostBlocks = 256;
constexpr int kDeepestNest = 4;
constexpr std::size_t kLongestName = 96;
// A pooled channel gives three numbers.
constexpr int kStatistics = 3;

class ModelReader {
 public:
  ModelReader(ModelFile& file, int version)
      : file_(file), layers_(file, version), version_(version) {}

  void readHeader(Model& model) {
    layers_.expectSize(Inputs::kPlanes);
    layers_.expectSize(Inputs::kGlobals);
    if (version_ >= 13) {
      std::array<float, 7> all{};
      for (float& multiplier : all) multiplier = file_.positive();
      model.multipliers = {.lead = all[3], .valueVariance = all[5], .scoreVariance = all[6]};
    }
    if (version_ < 15) return;
    if (file_.integer() != 0) {
      throw BadModel(Fault::Unsupported, "it imitates human players, and needs their ranks");
    }
    model.assumesSuicide = file_.flag();
    file_.skipReserved(6);
  }

  void readTrunk(Model& model) {
    file_.name();
    const int blockCount = file_.size(kMostBlocks);
    const int channels = model.channels = file_.size(LayerReader::kMostChannels);
    for (int width = 0; width < 4; ++width) file_.integer();  // each block has its own as well
    const bool hasRmsTip = version_ >= 15 && file_.flag();
    if (version_ >= 15) file_.skipReserved(5);
    model.planes = giving(channels, layers_.convolution({Inputs::kPlanes}, 7));
    model.globals = layers_.matrix({Inputs::kGlobals}, {channels});
    model.blocks = readBlocks(blockCount, channels, 0);
    model.tip = hasRmsTip ? layers_.tipRmsNorm(channels) : layers_.batchNorm(channels);
  }

  PolicyHead readPolicyHead(int channels) {
    file_.name();
    int outputs = version_ < 12 ? 1 : 2;
    if (version_ == 16) outputs = 4;
    if (version_ >= 17) {
      outputs = file_.integer();
      if (outputs != 2 && outputs != 4) file_.refuse(Fault::Unsupported, "its policy is unknown");
      file_.skipReserved(3);
    }
    PolicyHead head;
    const Layer plain = layers_.convolution({channels});
    const Layer pooled = layers_.convolution({channels});
    head.first = layers_.join(plain.convolution, pooled.convolution);
    head.pooling = readPooling(pooled.outputs, plain.outputs);
    head.norm = layers_.batchNorm(plain.outputs);
    head.points = giving(outputs, layers_.convolution({plain.outputs}));
    Channels passInputs{pooled.outputs, kStatistics};
    if (version_ >= 15) {
      head.passHidden = readDense(layers_.matrix(passInputs));
      head.passHidden->norm.activation = layers_.activation();
      passInputs = {head.passHidden->norm.channels};
    }
    head.pass = layers_.matrix(passInputs, {outputs});
    return head;
  }

  ValueHead readValueHead(int channels) {
    file_.name();
    if (version_ >= 17) file_.skipReserved(3);
    ValueHead head;
    Layer first = layers_.convolution({channels});
    head.first = std::move(first.convolution);
    head.norm = layers_.batchNorm(first.outputs);
    head.hidden = readDense(layers_.matrix({first.outputs, kStatistics}));
    head.hidden.norm.activation = layers_.activation();
    const auto readOutputs = [&](int count) {
      return readDense({layers_.matrix({head.hidden.norm.channels}, {count}), count});
    };
    head.outcome = readOutputs(3);
    head.scores = readOutputs(version_ == 8 ? 4 : 6);
    head.ownership = giving(1, layers_.convolution({first.outputs}));
    return head;
  }

 private:
  std::vector<Block> readBlocks(int count, int channels, int depth) {
    std::vector<Block> blocks(count);
    for (Block& block : blocks) block = readBlock(channels, depth);
    return blocks;
  }

  Block readBlock(int channels, int depth) {
    const std::string_view kind = file_.word();
    file_.name();
    if (kind == "ordinary_block") return {readResidual(channels, false)};
    if (kind == "gpool_block") return {readResidual(channels, true)};
    if (kind == "nested_bottleneck_block") return {readBottleneck(channels, depth + 1)};
    if (kind == "transformer_attention_block") return {readAttention(file_, layers_, channels)};
    if (kind == "transformer_ffn_block") return {readFeedForward(channels)};
    file_.refuse(Fault::Unsupported, "it has an unknown kind of block");
  }

  Residual readResidual(int channels, bool pools) {
    Residual block;
    block.firstNorm = layers_.batchNorm(channels);
    Layer plain = layers_.convolution({channels});
    block.first = std::move(plain.convolution);
    if (pools) {
      const Layer pooled = layers_.convolution({channels});
      block.first = layers_.join(block.first, pooled.convolution);
      block.pooling = readPooling(pooled.outputs, plain.outputs);
    }
    block.secondNorm = layers_.batchNorm(plain.outputs);
    block.second = giving(channels, layers_.convolution({plain.outputs}));
    return block;
  }

  Bottleneck readBottleneck(int channels, int depth) {
    if (depth > kDeepestNest) file_.refuse(Fault::TooLarge, "its blocks are nested too deep");
    const int blockCount = file_.size(kMostBlocks);
    Bottleneck block;
    block.firstNorm = layers_.batchNorm(channels);
    Layer narrowing = layers_.convolution({channels});
    block.narrowing = std::move(narrowing.convolution);
    block.blocks = readBlocks(blockCount, narrowing.outputs, depth);
    block.lastNorm = layers_.batchNorm(narrowing.outputs);
    block.widening = giving(channels, layers_.convolution({narrowing.outputs}));
    return block;
  }

  FeedForward readFeedForward(int channels) {
    layers_.expectSize(channels);
    const int hidden = file_.size(LayerReader::kMostChannels);
    if (!file_.flag()) file_.refuse(Fault::Unsupported, "it has a feed-forward layer with no gate");
    FeedForward block;
    block.norm = layers_.rmsNorm(channels);
    const Convolution values = layers_.matrix({channels}, {hidden});
    block.hidden = layers_.join(values, layers_.matrix({channels}, {hidden}));
    block.output = layers_.matrix({hidden}, {channels});
    return block;
  }

  Pooling readPooling(int pooled, int biased) {
    return {layers_.batchNorm(pooled), layers_.matrix({pooled, kStatistics}, {biased})};
  }

  Dense readDense(Layer matrix) {
    return {std::move(matrix.convolution), layers_.bias(matrix.outputs)};
  }

  Convolution giving(int outputs, Layer layer) const {
    file_.expect(layer.outputs == outputs, "a layer doesn't fit its neighbours");
    return std::move(layer.convolution);
  }

  ModelFile& file_;
  LayerReader layers_;
  int version_;
};

bool isPlainName(std::string_view name) {
  return name.size() <= kLongestName && std::ranges::all_of(name, [](unsigned char letter) {
           return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
         });
}

}  // namespace

Model readModel(std::span<const std::uint8_t> bytes) {
  ModelFile file(bytes);
  Model model;
  model.name = file.name();
  if (!isPlainName(model.name)) throw BadModel(Fault::Corrupt, "it doesn't begin with a name");
  model.version = file.integer();
  if (model.version < kOldestVersion || model.version > kNewestVersion) {
    throw BadModel(Fault::Unsupported, "its format is version " + std::to_string(model.version) +
                                           ", and only " + std::to_string(kOldestVersion) + " to " +
                                           std::to_string(kNewestVersion) + " are read");
  }
  ModelReader reader(file, model.version);
  reader.readHeader(model);
  reader.readTrunk(model);
  model.policy = reader.readPolicyHead(model.channels);
  model.value = reader.readValueHead(model.channels);
  file.expectEnd();
  model.parameters = file.weightCount();
  model.weightsHash = file.hash();
  return model;
}

}  // namespace yomi::katago
