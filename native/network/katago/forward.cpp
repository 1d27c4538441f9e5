#include "network/katago/forward.hpp"

#include <algorithm>

#include "parallel/interruption.hpp"

namespace yomi::katago {
namespace {

using Scope = Workspace::Scope;

// Results are taken from the scope that is passed in.
class Pass {
 public:
  explicit Pass(Layers& layers)
      : layers_(layers), workspace_(layers.workspace()), batch_(layers.batch()) {}

  Out embed(const Model& model, Scope& results) {
    const Out trunk = results.take(model.planes.strips(), batch_.rows());
    Scope scope(workspace_);
    const Out globals = scope.take(stripsFor(Inputs::kGlobals), batch_.boards);
    layers_.readGlobals(globals);
    layers_.embed(model.planes, convolved(model.globals, globals, scope), trunk);
    return trunk;
  }

  void run(std::span<const Block> blocks, Out trunk) {
    for (const Block& block : blocks) {
      throwIfInterrupted();
      std::visit([&](const auto& kind) { add(kind, trunk); }, block.kind);
    }
  }

  void readPolicy(const PolicyHead& head, In trunk, Heads& heads, Scope& results) {
    const Out both = convolved(head.first, trunk, results);
    const In pooled = poolInto(head.pooling, both, results);
    const Out hidden = both.someStrips(0, head.pooling.toBias.strips());
    layers_.normalise(head.norm, hidden, hidden);
    heads.points = convolved(head.points, hidden, results);
    const In passInputs = head.passHidden ? dense(*head.passHidden, pooled, results) : pooled;
    heads.pass = convolved(head.pass, passInputs, results);
  }

  void readValue(const ValueHead& head, In trunk, Heads& heads, Scope& results) {
    const Out first = convolved(head.first, trunk, results);
    layers_.normalise(head.norm, first, first);
    const In pooled = pool(first, Statistics::Third::MeanBySquaredSize, results);
    const In hidden = dense(head.hidden, pooled, results);
    heads.outcome = dense(head.outcome, hidden, results);
    heads.scores = dense(head.scores, hidden, results);
    heads.ownership = convolved(head.ownership, first, results);
  }

 private:
  void add(const Residual& block, Out trunk) {
    Scope scope(workspace_);
    Out hidden = convolved(block.first, normalised(block.firstNorm, trunk, scope), scope);
    if (block.pooling) {
      Scope pooling(workspace_);
      poolInto(*block.pooling, hidden, pooling);
      hidden = hidden.someStrips(0, block.pooling->toBias.strips());
    }
    layers_.normalise(block.secondNorm, hidden, hidden);
    layers_.convolve(block.second, hidden, trunk, Write::Add);
  }

  void add(const Bottleneck& block, Out trunk) {
    Scope scope(workspace_);
    const Out narrow = scope.take(block.narrowing.strips(), trunk.rows);
    {
      Scope wide(workspace_);
      const In inputs = normalised(block.firstNorm, trunk, wide);
      layers_.convolve(block.narrowing, inputs, narrow, Write::Over);
    }
    run(block.blocks, narrow);
    layers_.normalise(block.lastNorm, narrow, narrow);
    layers_.convolve(block.widening, narrow, trunk, Write::Add);
  }

  void add(const Attention& block, Out trunk) {
    inPortions(trunk, batch_.boardsToAttend * batch_.size.points(), [&](Out points, Scope& scope) {
      const In inputs = normalised(block.norm, points, scope);
      const Out projected = convolved(block.projection, inputs, scope);
      const Out mixed = scope.take(block.heads * block.valueStrips, points.rows);
      layers_.attend(block, projected, mixed);
      layers_.convolve(block.output, mixed, points, Write::Add);
    });
  }

  void add(const FeedForward& block, Out trunk) {
    const int half = block.hidden.strips() / 2;
    inPortions(trunk, batch_.pointsToFeedForward, [&](Out points, Scope& scope) {
      const Out hidden = convolved(block.hidden, normalised(block.norm, points, scope), scope);
      layers_.gate(hidden.someStrips(0, half), hidden.someStrips(half, half));
      layers_.convolve(block.output, hidden.someStrips(half, half), points, Write::Add);
    });
  }

  template <class Work>
  void inPortions(Out table, int rows, Work work) {
    for (int first = 0; first < table.rows; first += rows) {
      Scope scope(workspace_);
      work(table.someRows(first, std::min(rows, table.rows - first)), scope);
    }
  }

  // Biases the first strips of `both` by the rest, and returns the statistics that it went by.
  In poolInto(const Pooling& pooling, Out both, Scope& results) {
    const int biased = pooling.toBias.strips();
    const Out rest = both.someStrips(biased, both.strips - biased);
    layers_.normalise(pooling.norm, rest, rest);
    const In pooled = pool(rest, Statistics::Third::Largest, results);
    layers_.addToPoints(convolved(pooling.toBias, pooled, results), both.someStrips(0, biased));
    return pooled;
  }

  In pool(In inputs, Statistics::Third third, Scope& results) {
    const Out pooled = results.take(3 * inputs.strips, batch_.boards);
    layers_.pool(inputs, {batch_.size, third}, pooled);
    return pooled;
  }

  In normalised(const Norm& norm, In inputs, Scope& results) {
    const Out outputs = results.take(inputs.strips, inputs.rows);
    layers_.normalise(norm, inputs, outputs);
    return outputs;
  }

  Out convolved(const Convolution& layer, In inputs, Scope& results) {
    const Out outputs = results.take(layer.strips(), inputs.rows);
    layers_.convolve(layer, inputs, outputs, Write::Over);
    return outputs;
  }

  In dense(const Dense& layer, In inputs, Scope& results) {
    const Out outputs = convolved(layer.matrix, inputs, results);
    layers_.normalise(layer.norm, outputs, outputs);
    return outputs;
  }

  Layers& layers_;
  Workspace& workspace_;
  Layers::Batch batch_;
};

}  // namespace

void forward(const Model& model, Layers& layers) {
  Pass pass(layers);
  Scope scope(layers.workspace());
  const Out trunk = pass.embed(model, scope);
  pass.run(model.blocks, trunk);
  layers.normalise(model.tip, trunk, trunk);
  Heads heads;
  pass.readPolicy(model.policy, trunk, heads, scope);
  pass.readValue(model.value, trunk, heads, scope);
  layers.deliver(heads);
}

}  // namespace yomi::katago
