#include "network/cpu/layers.hpp"

#include <algorithm>
#include <numeric>

#include "network/cpu/attention.hpp"
#include "network/katago/scalar.hpp"

namespace yomi::katago {
namespace {

std::pair<Pack, Pack> sumAndLargest(In strip) {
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

}  // namespace

// The portions keep a block's values in the second-level cache.
Layers::Batch CpuLayers::batch() const {
  return {size_, boards(), /*boardsToAttend=*/1, /*pointsToFeedForward=*/96};
}

void CpuLayers::readGlobals(Out perBoard) {
  for (int board = 0; board < boards(); ++board) {
    for (int i = 0; i < perBoard.strips * kLanes; ++i)
      perBoard.at(board, i) = globalOf(inputs_[board], i);
  }
}

void CpuLayers::embed(const Convolution& layer, In perBoard, Out perPoint) {
  for (int strip = 0; strip < perPoint.strips; ++strip) {
    std::fill_n(perPoint.strip(strip), perPoint.rows, Pack{});
  }
  addToPoints(perBoard, perPoint);
  for (int board = 0; board < boards(); ++board) {
    kernel_.addPlanes(inputs_[board], size_, layer, pointsOf(board, perPoint));
  }
}

void CpuLayers::deliver(const Heads& heads) {
  for (int board = 0; board < boards(); ++board) {
    heads.readBoard(board, outputs_[board]);
    for (int place = 0; place < size_.points(); ++place) {
      heads.readPoint(board * size_.points() + place, place, outputs_[board]);
    }
  }
}

void CpuLayers::convolve(const Convolution& layer, In inputs, Out outputs, Write write) {
  if (layer.side == 1) return kernel_.multiply(inputs, layer.weights.view(), outputs, write);
  kernel_.convolve3x3(inputs, layer.weights.view(), tiling_, outputs, write, workspace_);
}

void CpuLayers::normalise(const Norm& norm, In inputs, Out outputs) {
  kernel_.activate(inputs, factorsFor(norm, inputs), norm, outputs);
}

std::span<const float> CpuLayers::factorsFor(const Norm& norm, In inputs) {
  if (norm.over == Norm::Over::Nothing) return {};
  factors_.resize(inputs.rows);
  kernel_.sumSquares(inputs, factors_);
  const int together = norm.over == Norm::Over::Board ? size_.points() : 1;
  for (auto first = factors_.begin(); first != factors_.end(); first += together) {
    const float squares = std::accumulate(first, first + together, 0.0F);
    std::fill_n(first, together, rmsFactor(squares, together * norm.channels, norm.epsilon));
  }
  return factors_;
}

void CpuLayers::pool(In perPoint, Statistics statistics, Out perBoard) {
  for (int board = 0; board < boards(); ++board) {
    for (int strip = 0; strip < perPoint.strips; ++strip) {
      const auto [sum, largest] = sumAndLargest(pointsOf(board, perPoint).someStrips(strip, 1));
      for (int lane = 0; lane < kLanes; ++lane) {
        for (int i = 0; const float value : statistics.of(sum.lanes[lane], largest.lanes[lane])) {
          perBoard.strip(i++ * perPoint.strips + strip)[board].lanes[lane] = value;
        }
      }
    }
  }
}

void CpuLayers::addToPoints(In perBoard, Out perPoint) {
  for (int strip = 0; strip < perPoint.strips; ++strip) {
    for (int board = 0; board < boards(); ++board) {
      const Pack bias = perBoard.strip(strip)[board];
      for (Pack& point : std::span(pointsOf(board, perPoint).strip(strip), size_.points())) {
        for (int lane = 0; lane < kLanes; ++lane) point.lanes[lane] += bias.lanes[lane];
      }
    }
  }
}

void CpuLayers::attend(const Attention& block, Out projected, Out mixed) {
  for (int board = 0; board < mixed.rows / size_.points(); ++board) {
    katago::attend(block, size_, pointsOf(board, projected), pointsOf(board, mixed), kernel_,
                   workspace_);
  }
}

}  // namespace yomi::katago
