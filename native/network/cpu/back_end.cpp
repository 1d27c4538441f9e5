#include "network/cpu/back_end.hpp"

#include <algorithm>

#include "network/katago/forward.hpp"

namespace yomi::katago {
namespace {

using evaluation::Query;

// Small boards gain from going through together. Past this, they only crowd the cache.
constexpr int kMostPointsAtOnce = 2 * kMaxSide * kMaxSide;

// Symmetries are numbered as KataGo numbers them, which transposes only a square board.
Turn turnOf(const Query& query) {
  const BoardSize size = CpuBackEnd::sizeSeen(query);
  const auto when = [&](int bit, int turn) { return (query.symmetry & bit) != 0 ? turn : 0; };
  return {size, when(1, Turn::kMirrorY) + when(2, Turn::kMirrorX) +
                    when(4, size.width == size.height ? Turn::kTranspose : 0)};
}

}  // namespace

int CpuBackEnd::queriesAtOnce(BoardSize size) const {
  // In weights times points: about a tenth of a second, which is as long as a slice.
  constexpr std::int64_t kMostWork = 5'000'000'000;
  const auto affordable = static_cast<int>(kMostWork / (model_.parameters * size.points()));
  return std::clamp(std::min(affordable, kMostPointsAtOnce / size.points()), 1, 8);
}

void CpuBackEnd::evaluate(std::span<const Query> batch) {
  Pool<CpuWorkspace>::Loan workspace(workspaces_);
  while (!batch.empty()) {
    const BoardSize size = sizeSeen(batch.front());
    const auto most =
        batch.first(std::min<std::size_t>(batch.size(), kMostPointsAtOnce / size.points()));
    const auto end =
        std::ranges::find_if(most, [&](const Query& next) { return sizeSeen(next) != size; });
    const auto count = static_cast<std::size_t>(end - most.begin());
    evaluateAlike(batch.first(count), *workspace);
    batch = batch.subspan(count);
  }
}

void CpuBackEnd::evaluateAlike(std::span<const Query> batch, CpuWorkspace& workspace) const {
  std::vector<Inputs> inputs(batch.size());
  std::ranges::transform(batch, inputs.begin(),
                         [&](const Query& query) { return inputsFor(query); });
  std::vector<Outputs> outputs(batch.size());
  CpuLayers layers(kernel_, workspace, sizeSeen(batch.front()), inputs, outputs);
  forward(model_, layers);
  for (std::size_t i = 0; i < batch.size(); ++i) answer(batch[i], outputs[i]);
}

Inputs CpuBackEnd::inputsFor(const Query& query) const {
  return inputsOf(*query.position, turnOf(query), model_.assumesSuicide);
}

void CpuBackEnd::answer(const Query& query, const Outputs& outputs) const {
  *query.answer = interpret(outputs, model_, *query.position, turnOf(query));
}

}  // namespace yomi::katago
