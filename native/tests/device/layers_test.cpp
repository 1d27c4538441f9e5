// Each kind of layer, from the kernels' own source, against the CPU's bits.
#include "network/gpu/layers.hpp"

#include <doctest/doctest.h>

#include <bit>

#include "go/hash.hpp"
#include "network/cpu/layers.hpp"
#include "tests/device/simulated_device.hpp"

namespace yomi::test {
namespace {

using katago::Activation;
using katago::In;
using katago::kLanes;
using katago::Layers;
using katago::Norm;
using katago::Out;
using katago::Pack;
using katago::Statistics;
using katago::Tensor;
using katago::Write;

Tensor noise(int strips, int rows, std::uint64_t seed = 1) {
  Tensor tensor(strips, rows);
  for (int row = 0; row < rows; ++row) {
    for (int channel = 0; channel < strips * kLanes; ++channel) {
      tensor.edit().at(row, channel) =
          static_cast<float>(scramble(seed += kGoldenStep) % 40'001) / 10'000 - 2;
    }
  }
  return tensor;
}

std::span<Pack> packsOf(Tensor& tensor) {
  const Out table = tensor.edit();
  return {table.data, static_cast<std::size_t>(table.strips) * table.rows};
}

struct Bench {
  BoardSize size;
  int boards;
  int processors = 1000;  // With few, large tiles are chosen.

  int rows() const { return boards * size.points(); }

  // `layer(layers, inputs, outputs)` is run on both. The outputs start as noise too.
  template <class Layer>
  void check(Tensor inputs, Tensor expected, Layer layer) const {
    SimulatedDevice device({processors, 1, 1});
    const auto stream = device.openStream();
    gpu::DeviceWeights weights;
    gpu::DeviceWorkspace workspace(*stream);
    gpu::DeviceLayers onDevice(weights, workspace, processors, {size, boards, nullptr, nullptr});
    std::array<device::Buffer<Pack>, 2> buffers;
    Out from = inputs.edit();
    Out to = expected.edit();
    from.data = buffers[0].upload(packsOf(inputs), *stream);
    to.data = buffers[1].upload(packsOf(expected), *stream);
    layer(onDevice, from, to);
    Tensor results(to.strips, to.rows);
    buffers[1].download(packsOf(results), *stream);

    katago::CpuWorkspace cpuWorkspace;
    const std::vector<katago::Inputs> unused(boards);
    katago::CpuLayers onCpu(katago::supportedKernels().front(), cpuWorkspace, size, unused, {});
    Tensor before = expected;
    layer(onCpu, inputs.edit(), expected.edit());
    const auto bitsOf = [](const Pack& pack) {
      return std::bit_cast<std::array<int, kLanes>>(pack);
    };
    INFO(size.width, "x", size.height, ", ", boards, " boards");
    CHECK(std::ranges::equal(packsOf(results), packsOf(expected), {}, bitsOf, bitsOf));
    CHECK(!std::ranges::equal(packsOf(before), packsOf(expected), {}, bitsOf, bitsOf));
  }
};

void checkConvolution(const Bench& bench, int side, int inputs, int outputs, Write write) {
  const katago::Convolution layer{side, noise(outputs, side * side * inputs * kLanes, 2)};
  bench.check(noise(inputs, bench.rows()), noise(outputs, bench.rows(), 3),
              [&](Layers& layers, In from, Out to) { layers.convolve(layer, from, to, write); });
}

TEST_CASE("the GPU multiplies to the CPU's bits, in whole and cut tiles of both sizes") {
  for (const Write write : {Write::Over, Write::Add}) {
    checkConvolution({{2, 2}, 1}, 1, 1, 1, write);
    checkConvolution({{5, 5}, 3}, 1, 3, 3, write);
    checkConvolution({{9, 5}, 3, 1}, 1, 3, 5, write);
  }
}

TEST_CASE("the GPU convolves to the CPU's bits, with every shape of tile") {
  checkConvolution({{9, 9}, 2}, 3, 2, 1, Write::Add);
  checkConvolution({{2, 19}, 1}, 3, 1, 1, Write::Over);
  checkConvolution({{14, 6}, 2}, 3, 1, 2, Write::Over);
}

TEST_CASE("the GPU convolves a large batch to the CPU's bits, in runs of unequal length" *
          doctest::test_suite("statistics")) {
  checkConvolution({{19, 19}, 9, 1}, 3, 1, 3, Write::Add);
}

TEST_CASE("the GPU normalises and activates to the CPU's bits") {
  const Bench bench{{7, 6}, 4};
  for (const Activation activation :
       {Activation::Identity, Activation::Relu, Activation::Mish, Activation::Silu}) {
    for (const Norm::Over over : {Norm::Over::Nothing, Norm::Over::Point, Norm::Over::Board}) {
      Norm norm{noise(2, 2, 2), activation, over, 29, 1e-3F};
      norm.terms.edit().at(Norm::kScaleRow, 0) = 90;  // past where the exponentials are cut off
      bench.check(noise(2, bench.rows()), noise(2, bench.rows(), 3),
                  [&](Layers& layers, In from, Out to) { layers.normalise(norm, from, to); });
    }
  }
}

TEST_CASE("the GPU pools, biases and gates to the CPU's bits") {
  const Bench bench{{6, 7}, 3};
  for (const auto third : {Statistics::Third::Largest, Statistics::Third::MeanBySquaredSize}) {
    bench.check(noise(2, bench.rows()), noise(6, bench.boards),
                [&](Layers& layers, In from, Out to) {
                  layers.pool(from, {bench.size, third}, to);
                });
  }
  bench.check(noise(2, bench.boards), noise(2, bench.rows(), 2),
              [](Layers& layers, In from, Out to) { layers.addToPoints(from, to); });
  bench.check(noise(2, bench.rows()), noise(2, bench.rows(), 2),
              [](Layers& layers, In from, Out to) { layers.gate(from, to); });
}

TEST_CASE("the GPU attends to the CPU's bits, with shared keys and each kind of rotation") {
  struct Case {
    Bench bench;
    int heads, keyHeads, keyStrips, valueStrips, rotations;
  };
  for (const Case& each :
       {Case{{{3, 2}, 2}, 4, 2, 2, 1, 2}, Case{{{8, 8}, 1}, 2, 2, 4, 3, 1},
        Case{{{13, 10}, 1}, 1, 1, 2, 2, 0}, Case{{{19, 19}, 1}, 1, 1, 2, 1, 1}}) {
    katago::Attention block{each.heads, each.keyHeads, each.keyStrips, each.valueStrips, {}, {}, {},
                            {}};
    if (each.rotations > 0)
      block.rotation = noise(each.rotations * each.keyStrips, kMaxSide * kMaxSide, 2);
    const int strips =
        (each.heads + each.keyHeads) * each.keyStrips + each.keyHeads * each.valueStrips;
    const int rows = each.bench.rows();
    each.bench.check(noise(strips, rows), noise(each.heads * each.valueStrips, rows, 3),
                     [&](Layers& layers, Out from, Out to) { layers.attend(block, from, to); });
  }
}

}  // namespace
}  // namespace yomi::test
