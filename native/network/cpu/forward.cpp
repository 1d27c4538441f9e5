#include "network/cpu/forward.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "network/cpu/attention.hpp"
#include "parallel/interruption.hpp"

namespace yomi::katago {
namespace {

using Scope = Workspace::Scope;

// So that a feed-forward layer's hidden values stay in the second-level cache.
constexpr int kPointsAtOnce = 96;

// A pooled channel gives its mean, its mean times a measure of the board's size, and one of these.
enum class Statistic : std::uint8_t { Largest, MeanBySquaredSize };

// A table has a row for each point of each board, or else a row for each board. Results are taken
// from the scope that is passed in.
class Pass {
 public:
  Pass(const Kernel& kernel, Workspace& workspace, BoardSize size, int boards)
      : kernel_(kernel),
        workspace_(workspace),
        size_(size),
        boards_(boards),
        tiling_(size, boards) {}

  Out embed(const Model& model, std::span<const Inputs> inputs, Scope& results) {
    const Out trunk = results.take(model.planes.strips(), boards_ * size_.points());
    Scope scope(workspace_);
    const Out globals = scope.take(stripsFor(Inputs::kGlobals), boards_);
    clear(globals);
    for (int board = 0; board < boards_; ++board) {
      for (int i = 0; i < Inputs::kGlobals; ++i) globals.at(board, i) = inputs[board].globals[i];
    }
    clear(trunk);
    addToPoints(convolved(model.globals, globals, scope), trunk);
    for (int board = 0; board < boards_; ++board) {
      kernel_.addPlanes(inputs[board], size_, model.planes, pointsOf(board, trunk));
    }
    return trunk;
  }

  void run(std::span<const Block> blocks, Out trunk) {
    for (const Block& block : blocks) {
      throwIfInterrupted();
      std::visit([&](const auto& kind) { add(kind, trunk); }, block.kind);
    }
  }

  void normalise(const Norm& norm, In inputs, Out outputs) {
    kernel_.activate(inputs, factorsFor(norm, inputs), norm, outputs);
  }

  void readPolicy(const PolicyHead& head, In trunk, std::span<Outputs> outputs) {
    Scope scope(workspace_);
    const Out both = convolved(head.first, trunk, scope);
    const In pooled = poolInto(head.pooling, both, scope);
    const Out hidden = both.someStrips(0, head.pooling.toBias.strips());
    normalise(head.norm, hidden, hidden);
    const In points = convolved(head.points, hidden, scope);
    const In passInputs = head.passHidden ? dense(*head.passHidden, pooled, scope) : pooled;
    const In pass = convolved(head.pass, passInputs, scope);
    for (int board = 0; board < boards_; ++board) {
      for (int channel = 0; Outputs::Policy & policy : outputs[board].policies) {
        copyColumn(pointsOf(board, points), channel, policy.points);
        policy.pass = pass.at(board, channel++);
      }
    }
  }

  void readValue(const ValueHead& head, In trunk, std::span<Outputs> outputs) {
    Scope scope(workspace_);
    const Out first = convolved(head.first, trunk, scope);
    normalise(head.norm, first, first);
    const In hidden = dense(head.hidden, pool(first, Statistic::MeanBySquaredSize, scope), scope);
    const In outcome = dense(head.outcome, hidden, scope);
    const In scores = dense(head.scores, hidden, scope);
    const In ownership = convolved(head.ownership, first, scope);
    for (int board = 0; Outputs & each : outputs) {
      std::copy_n(&outcome.at(board, 0), each.outcome.size(), each.outcome.begin());
      std::copy_n(&scores.at(board, 0), each.scores.size(), each.scores.begin());
      copyColumn(pointsOf(board++, ownership), 0, each.ownership);
    }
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
    normalise(block.secondNorm, hidden, hidden);
    convolve(block.second, hidden, trunk, Write::Add);
  }

  void add(const Bottleneck& block, Out trunk) {
    Scope scope(workspace_);
    const Out narrow = scope.take(block.narrowing.strips(), trunk.rows);
    {
      Scope wide(workspace_);
      convolve(block.narrowing, normalised(block.firstNorm, trunk, wide), narrow, Write::Over);
    }
    run(block.blocks, narrow);
    normalise(block.lastNorm, narrow, narrow);
    convolve(block.widening, narrow, trunk, Write::Add);
  }

  void add(const Attention& block, Out trunk) {
    for (int board = 0; board < boards_; ++board) {
      Scope scope(workspace_);
      const Out points = pointsOf(board, trunk);
      const In inputs = normalised(block.norm, points, scope);
      const Out projected = convolved(block.projection, inputs, scope);
      const Out mixed = scope.take(block.heads * block.valueStrips, points.rows);
      attend(block, size_, projected, mixed, kernel_, workspace_);
      convolve(block.output, mixed, points, Write::Add);
    }
  }

  void add(const FeedForward& block, Out trunk) {
    const int half = block.hidden.strips() / 2;
    for (int first = 0; first < trunk.rows; first += kPointsAtOnce) {
      Scope scope(workspace_);
      const Out points = trunk.someRows(first, std::min(kPointsAtOnce, trunk.rows - first));
      const Out hidden = convolved(block.hidden, normalised(block.norm, points, scope), scope);
      kernel_.gate(hidden.someStrips(0, half), hidden.someStrips(half, half));
      convolve(block.output, hidden.someStrips(half, half), points, Write::Add);
    }
  }

  // Biases the first strips of `both` by the rest, and returns the statistics that it went by.
  In poolInto(const Pooling& pooling, Out both, Scope& results) {
    const int biased = pooling.toBias.strips();
    const Out rest = both.someStrips(biased, both.strips - biased);
    normalise(pooling.norm, rest, rest);
    const In pooled = pool(rest, Statistic::Largest, results);
    addToPoints(convolved(pooling.toBias, pooled, results), both.someStrips(0, biased));
    return pooled;
  }

  In pool(In inputs, Statistic third, Scope& results) const {
    const Out pooled = results.take(3 * inputs.strips, boards_);
    const auto points = static_cast<float>(size_.points());
    const float size = (std::sqrt(points) - 14) / 10;
    for (int board = 0; board < boards_; ++board) {
      for (int strip = 0; strip < inputs.strips; ++strip) {
        const auto [sum, largest] = sumAndLargest(pointsOf(board, inputs).someStrips(strip, 1));
        for (int lane = 0; lane < kLanes; ++lane) {
          const float mean = sum.lanes[lane] / points;
          const float last = third == Statistic::Largest
                                 ? std::max(largest.lanes[lane], -1.0F)  // as in KataGo
                                 : mean * (size * size - 0.1F);
          for (int i = 0; const float statistic : {mean, mean * size, last}) {
            pooled.strip(i++ * inputs.strips + strip)[board].lanes[lane] = statistic;
          }
        }
      }
    }
    return pooled;
  }

  // What brings each row's root mean square, or each board's, to 1.
  std::span<const float> factorsFor(const Norm& norm, In inputs) {
    if (norm.over == Norm::Over::Nothing) return {};
    factors_.resize(inputs.rows);
    kernel_.sumSquares(inputs, factors_);
    const int together = norm.over == Norm::Over::Board ? size_.points() : 1;
    for (auto first = factors_.begin(); first != factors_.end(); first += together) {
      const float sum = std::accumulate(first, first + together, 0.0F);
      const float mean = sum / static_cast<float>(together * norm.channels);
      std::fill_n(first, together, 1 / std::sqrt(mean + norm.epsilon));
    }
    return factors_;
  }

  In normalised(const Norm& norm, In inputs, Scope& results) {
    const Out outputs = results.take(inputs.strips, inputs.rows);
    normalise(norm, inputs, outputs);
    return outputs;
  }

  void convolve(const Convolution& layer, In inputs, Out outputs, Write write) {
    if (layer.side == 1) return kernel_.multiply(inputs, layer.weights.view(), outputs, write);
    kernel_.convolve3x3(inputs, layer.weights.view(), tiling_, outputs, write, workspace_);
  }

  Out convolved(const Convolution& layer, In inputs, Scope& results) {
    const Out outputs = results.take(layer.strips(), inputs.rows);
    convolve(layer, inputs, outputs, Write::Over);
    return outputs;
  }

  In dense(const Dense& layer, In inputs, Scope& results) {
    const Out outputs = convolved(layer.matrix, inputs, results);
    normalise(layer.norm, outputs, outputs);
    return outputs;
  }

  void addToPoints(In perBoard, Out perPoint) const {
    for (int strip = 0; strip < perPoint.strips; ++strip) {
      for (int board = 0; board < boards_; ++board) {
        const Pack bias = perBoard.strip(strip)[board];
        for (Pack& point : std::span(pointsOf(board, perPoint).strip(strip), size_.points())) {
          for (int lane = 0; lane < kLanes; ++lane) point.lanes[lane] += bias.lanes[lane];
        }
      }
    }
  }

  template <class Item>
  Table<Item> pointsOf(int board, Table<Item> table) const {
    return table.someRows(board * size_.points(), size_.points());
  }

  static std::pair<Pack, Pack> sumAndLargest(In strip) {
    Pack sum{};
    Pack largest = *strip.data;
    for (const Pack& row : std::span(strip.data, strip.rows)) {
      for (int lane = 0; lane < kLanes; ++lane) {
        sum.lanes[lane] += row.lanes[lane];
        largest.lanes[lane] = std::max(largest.lanes[lane], row.lanes[lane]);
      }
    }
    return {sum, largest};
  }

  static void clear(Out table) {
    for (int strip = 0; strip < table.strips; ++strip) {
      std::fill_n(table.strip(strip), table.rows, Pack{});
    }
  }

  static void copyColumn(In table, int channel, std::span<float> column) {
    for (int row = 0; row < table.rows; ++row) column[row] = table.at(row, channel);
  }

  const Kernel& kernel_;
  Workspace& workspace_;
  BoardSize size_;
  int boards_;
  Tiling tiling_;
  std::vector<float> factors_;
};

}  // namespace

void forward(const Model& model, const Kernel& kernel, Workspace& workspace, BoardSize size,
             std::span<const Inputs> inputs, std::span<Outputs> outputs) {
  Pass pass(kernel, workspace, size, static_cast<int>(inputs.size()));
  Scope scope(workspace);
  const Out trunk = pass.embed(model, inputs, scope);
  pass.run(model.blocks, trunk);
  pass.normalise(model.tip, trunk, trunk);
  pass.readPolicy(model.policy, trunk, outputs);
  pass.readValue(model.value, trunk, outputs);
}

}  // namespace yomi::katago
