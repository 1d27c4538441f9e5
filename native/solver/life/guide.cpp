#include "solver/life/guide.hpp"

#include <algorithm>
#include <cstring>

namespace yomi::solver::life {
namespace {

static_assert(std::endian::native == std::endian::little, "as the file is");

constexpr float kCellUnit = 1.0F / 512;
constexpr float kPoolingUnit = 1.0F / 8;

template <class Lanes, std::size_t Size>
void add(std::array<Lanes, Size>& sums, const std::array<Lanes, Size>& more) {
  for (std::size_t i = 0; i < Size; ++i) sums[i] += more[i];
}

template <std::size_t Size>
void addTimes(std::array<Floats, Size>& sums, float factor, const std::array<Floats, Size>& more) {
  for (std::size_t i = 0; i < Size; ++i) sums[i] += factor * more[i];
}

// Of numbers from zero up. Those in even places come first.
template <std::size_t Size>
std::array<Floats, 2 * Size> widened(const std::array<Shorts, Size>& row) {
  using Integers = std::int32_t __attribute__((vector_size(16)));
  std::array<Floats, 2 * Size> wide;
  for (std::size_t i = 0; i < Size; ++i) {
    const auto pairs = std::bit_cast<Integers>(row[i]);
    wide[i] = __builtin_convertvector(pairs & 0xFFFF, Floats);
    wide[Size + i] = __builtin_convertvector(pairs >> 16, Floats);
  }
  return wide;
}

}  // namespace

Guide::Guide() : bySide_(2) {}

Guide::Guide(std::span<const std::uint8_t> file) : Guide() {
  if (file.size() != fileBytes() ||
      !std::ranges::equal(file.first(kSignature.size()), kSignature)) {
    throw std::invalid_argument("the guide's file is damaged, or for another version");
  }
  const auto weights = file.subspan(kSignature.size());
  std::memcpy(bySide_.data(), weights.data(), weights.size());
}

Hunch Guide::consider(const Sight& sight) const {
  const Weights& weights = bySide_[sight.isDefendersTurn ? 1 : 0];
  std::array<Row, kMostCells> seen;
  Vector pooled{};
  for (int cell = 0; cell < sight.count; ++cell) {
    Row sums{};
    for (int input = 0; input < kCellInputs; ++input)
      add(sums, weights.cell[input][sight.rows[cell][input]]);
    for (Shorts& part : sums) part &= (part >> 15) - 1;  // what is below zero becomes zero
    seen[cell] = sums;
    add(pooled, widened(sums));
  }

  Vector summary{};
  for (int input = 0; input < kWholeInputs; ++input)
    add(summary, weights.whole[input][sight.whole[input]]);
  for (int i = 0; i < kWidth; ++i)
    addTimes(summary, kCellUnit * kPoolingUnit * pooled[i / 4][i % 4], weights.mixing[i]);
  Outputs outputs = weights.head[kWidth];
  for (int i = 0; i < kWidth; ++i)
    addTimes(outputs, std::max(summary[i / 4][i % 4], 0.0F), weights.head[i]);

  Hunch hunch;
  for (int cell = 0; cell < sight.count; ++cell) {
    const Vector features = widened(seen[cell]);
    Floats sums{};
    for (std::size_t i = 0; i < features.size(); ++i) sums += features[i] * outputs[i];
    hunch.logits[sight.cells[cell]] = kCellUnit * ((sums[0] + sums[1]) + (sums[2] + sums[3]));
  }
  hunch.logits[kPass] = outputs.back()[0];
  hunch.winLogit = outputs.back()[1];
  hunch.logWork = outputs.back()[2];
  return hunch;
}

}  // namespace yomi::solver::life
