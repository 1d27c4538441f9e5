// The kinds of layer that a network is made of, for one batch of boards of one size. The CPU and
// the GPU each have them, and give the same bits.
//
// A table has a row for each point of each board, or else a row for each board.
#pragma once

#include <cmath>

#include "network/katago/inputs.hpp"
#include "network/katago/outputs.hpp"
#include "network/katago/workspace.hpp"

namespace yomi::katago {

// The weights of the first layer have so many rows for each tap of its window.
constexpr int kRowsPerTap = stripsFor(Inputs::kPlanes) * kLanes;

// A pooled channel gives its mean, its mean times a measure of the board's size, and a third.
struct Statistics {
  enum class Third : std::uint8_t { Largest, MeanBySquaredSize };

  Statistics(BoardSize board, Third kind)
      : points(static_cast<float>(board.points())),
        size((std::sqrt(points) - 14) / 10),
        third(kind) {}

  constexpr std::array<float, 3> of(float sum, float largest) const {
    const float mean = sum / points;
    const float bounded = largest < -1 ? -1 : largest;  // as in KataGo
    return {mean, mean * size, third == Third::Largest ? bounded : mean * (size * size - 0.1F)};
  }

  float points;
  float size;
  Third third;
};

// The network's last tables.
struct Heads {
  In points;
  In pass;
  In outcome;
  In scores;
  In ownership;

  constexpr void readBoard(int board, Outputs& outputs) const {
    for (int i = 0; Outputs::Policy & policy : outputs.policies) policy.pass = pass.at(board, i++);
    for (int i = 0; float& value : outputs.outcome) value = outcome.at(board, i++);
    for (int i = 0; float& value : outputs.scores) value = scores.at(board, i++);
  }

  constexpr void readPoint(int row, int place, Outputs& outputs) const {
    for (int i = 0; Outputs::Policy & policy : outputs.policies)
      policy.points[place] = points.at(row, i++);
    outputs.ownership[place] = ownership.at(row, 0);
  }
};

constexpr float globalOf(const Inputs& inputs, int channel) {
  return channel < Inputs::kGlobals ? inputs.globals[channel] : 0;
}

class Layers {
 public:
  struct Batch {
    BoardSize size;
    int boards;
    // How much of it goes through a transformer's block at a time.
    int boardsToAttend;
    int pointsToFeedForward;

    int rows() const { return boards * size.points(); }
  };

  virtual ~Layers() = default;

  virtual Batch batch() const = 0;
  virtual Workspace& workspace() = 0;

  virtual void readGlobals(Out perBoard) = 0;
  // Each point gets its board's bias, and then the convolution of the input planes.
  virtual void embed(const Convolution& layer, In perBoard, Out perPoint) = 0;
  virtual void deliver(const Heads& heads) = 0;

  virtual void convolve(const Convolution& layer, In inputs, Out outputs, Write write) = 0;
  // It may work in place.
  virtual void normalise(const Norm& norm, In inputs, Out outputs) = 0;
  // Each statistic gets as many strips as `perPoint` has.
  virtual void pool(In perPoint, Statistics statistics, Out perBoard) = 0;
  virtual void addToPoints(In perBoard, Out perPoint) = 0;

  // Mixes the values of each board's points, head by head. `projected` is the block's projection of
  // them, and is used up.
  virtual void attend(const Attention& block, Out projected, Out mixed) = 0;
  // Multiplies each gate by the SiLU of its value.
  virtual void gate(In values, Out gates) = 0;
};

}  // namespace yomi::katago
