#include "solver/life/guide.hpp"

#include <algorithm>
#include <cstring>

#include "parallel/processor.hpp"
#include "parallel/threads.hpp"

namespace yomi::solver::life {

struct alignas(kCacheLine) GuideWeights {
  static constexpr int kFeatures = 64;
  static constexpr int kSummary = 32;
  // What to look for in a cell; then passing, winning and work, padded to a whole vector.
  static constexpr int kOutputs = kFeatures + 8;

  struct Side {
    // In two's complement, so that any sum is defined. The two halves of a row are interleaved.
    std::array<std::array<std::array<std::uint16_t, kFeatures>, kCodes>, kCellInputs> cell;
    std::array<std::array<std::array<float, kSummary>, kCodes>, kWholeInputs> whole;
    std::array<std::array<float, kSummary>, kFeatures> mixing;
    std::array<std::array<float, kOutputs>, kSummary + 1> head;  // the last row is the biases
  };

  alignas(kCacheLine) std::array<Side, 2> sides;  // the attacker's first
};

namespace {

static_assert(std::endian::native == std::endian::little, "as the file is");

constexpr float kCellUnit = 1.0F / 512;
constexpr float kPoolingUnit = 1.0F / 8;

template <class Number, int Bytes>
struct VectorOf {
  using Type [[gnu::vector_size(Bytes)]] = Number;
};

// A row of numbers, in vectors of so many bytes.
template <class Number, int Count, int Bytes>
struct Row {
  using Vector = typename VectorOf<Number, Bytes>::Type;
  static constexpr int kLanes = Bytes / sizeof(Number);
  static constexpr int kVectors = Count / kLanes;

  std::array<Vector, kVectors> vectors{};

  Number operator[](int i) const { return vectors[i / kLanes][i % kLanes]; }

  void add(const std::array<Number, Count>& more, Number factor = 1) {
#pragma GCC unroll 18
    for (int i = 0; i < kVectors; ++i) {
      Vector part;
      std::memcpy(&part, &more[static_cast<std::size_t>(i) * kLanes], Bytes);
      vectors[i] += factor * part;
    }
  }
};

template <int Bytes>
Hunch think(const GuideWeights& all, const Sight& sight) {
  using Sums = Row<std::uint16_t, GuideWeights::kFeatures, Bytes>;
  using Features = Row<float, GuideWeights::kFeatures, Bytes>;
  using Floats = typename Features::Vector;
  using Integers = typename VectorOf<std::int32_t, Bytes>::Type;
  const GuideWeights::Side& weights = all.sides[sight.isDefendersTurn ? 1 : 0];

  std::array<decltype(Features::vectors), kMostCells> seen;
  Features pooled;
  for (int cell = 0; cell < sight.count; ++cell) {
    Sums sums;
    for (int input = 0; input < kCellInputs; ++input)
      sums.add(weights.cell[input][sight.rows[cell][input]]);
    for (int i = 0; i < Sums::kVectors; ++i) {
      // What is below zero becomes zero.
      const auto pairs =
          reinterpret_cast<Integers>(sums.vectors[i] & ((sums.vectors[i] >> 15) - 1));
      seen[cell][i] = __builtin_convertvector(pairs & 0xFFFF, Floats);
      seen[cell][Sums::kVectors + i] = __builtin_convertvector(pairs >> 16, Floats);
    }
    for (int i = 0; i < Features::kVectors; ++i) pooled.vectors[i] += seen[cell][i];
  }

  Row<float, GuideWeights::kSummary, Bytes> summary;
  for (int input = 0; input < kWholeInputs; ++input)
    summary.add(weights.whole[input][sight.whole[input]]);
  for (int i = 0; i < GuideWeights::kFeatures; ++i)
    summary.add(weights.mixing[i], kCellUnit * kPoolingUnit * pooled[i]);
  Row<float, GuideWeights::kOutputs, Bytes> outputs;
  outputs.add(weights.head.back());
  for (int i = 0; i < GuideWeights::kSummary; ++i)
    outputs.add(weights.head[i], std::max(summary[i], 0.0F));

  Hunch hunch;
  for (int cell = 0; cell < sight.count; ++cell) {
    Floats products{};
    for (int i = 0; i < Features::kVectors; ++i) products += seen[cell][i] * outputs.vectors[i];
    float sum = 0;
    for (int lane = 0; lane < Features::kLanes; ++lane) sum += products[lane];
    hunch.logits[sight.cells[cell]] = kCellUnit * sum;
  }
  hunch.logits[kPass] = outputs[GuideWeights::kFeatures];
  hunch.winLogit = outputs[GuideWeights::kFeatures + 1];
  hunch.logWork = outputs[GuideWeights::kFeatures + 2];
  return hunch;
}

#ifdef __x86_64__
[[gnu::target("avx2"), gnu::flatten]] Hunch thinkWithAvx2(const GuideWeights& weights,
                                                          const Sight& sight) {
  return think<32>(weights, sight);
}
#endif

}  // namespace

std::size_t Guide::fileBytes() { return kSignature.size() + sizeof(GuideWeights::sides); }

Guide::Guide() : weights_(std::make_shared<GuideWeights>()) {}

Guide::Guide(std::span<const std::uint8_t> file) {
  if (file.size() != fileBytes() ||
      !std::ranges::equal(file.first(kSignature.size()), kSignature)) {
    throw std::invalid_argument("the guide's file is damaged, or for another version");
  }
  const auto weights = std::make_shared<GuideWeights>();
  std::memcpy(weights->sides.data(), &file[kSignature.size()], sizeof(weights->sides));
  weights_ = weights;
}

Hunch Guide::consider(const Sight& sight) const {
#ifdef __x86_64__
  if (thisProcessor().avx2) return thinkWithAvx2(*weights_, sight);
#endif
  return considerPortably(sight);
}

Hunch Guide::considerPortably(const Sight& sight) const { return think<16>(*weights_, sight); }

}  // namespace yomi::solver::life
