#include "network/cpu/back_end.hpp"

#include <algorithm>

#include "network/cpu/forward.hpp"

namespace yomi::katago {
namespace {

using evaluation::Query;

// Small boards gain from going through together. Past this, they only crowd the cache.
constexpr int kMostPointsAtOnce = 2 * kMaxSide * kMaxSide;

BoardSize sizeOf(const Query& query) { return query.position->board().size(); }

// Symmetries are numbered as KataGo numbers them, which transposes only a square board.
Turn turnOf(const Query& query) {
  const BoardSize size = sizeOf(query);
  const auto when = [&](int bit, int turn) { return (query.symmetry & bit) != 0 ? turn : 0; };
  return {size, when(1, Turn::kMirrorY) + when(2, Turn::kMirrorX) +
                    when(4, size.width == size.height ? Turn::kTranspose : 0)};
}

}  // namespace

// A workspace, for the length of one call.
class CpuBackEnd::Loan {
 public:
  explicit Loan(CpuBackEnd& lender) : lender_(lender) {
    const std::scoped_lock lock(lender.mutex_);
    if (lender.idle_.empty()) lender.idle_.emplace_back();
    held_.splice(held_.begin(), lender.idle_, lender.idle_.begin());
  }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() {
    const std::scoped_lock lock(lender_.mutex_);
    lender_.idle_.splice(lender_.idle_.begin(), held_);
  }

  Workspace& workspace() { return held_.front(); }

 private:
  CpuBackEnd& lender_;
  std::list<Workspace> held_;
};

int CpuBackEnd::queriesAtOnce(BoardSize size) const {
  // In weights times points: about a tenth of a second, which is as long as a slice.
  constexpr std::int64_t kMostWork = 5'000'000'000;
  const auto affordable = static_cast<int>(kMostWork / (model_.parameters * size.points()));
  return std::clamp(std::min(affordable, kMostPointsAtOnce / size.points()), 1, 8);
}

void CpuBackEnd::evaluate(std::span<const Query> batch) {
  Loan loan(*this);
  while (!batch.empty()) {
    const BoardSize size = sizeOf(batch.front());
    const auto most =
        batch.first(std::min<std::size_t>(batch.size(), kMostPointsAtOnce / size.points()));
    const auto end =
        std::ranges::find_if(most, [&](const Query& next) { return sizeOf(next) != size; });
    const auto count = static_cast<std::size_t>(end - most.begin());
    evaluateAlike(batch.first(count), loan.workspace());
    batch = batch.subspan(count);
  }
}

void CpuBackEnd::evaluateAlike(std::span<const Query> batch, Workspace& workspace) const {
  std::vector<Inputs> inputs(batch.size());
  std::ranges::transform(batch, inputs.begin(), [&](const Query& query) {
    return inputsOf(*query.position, turnOf(query), model_.assumesSuicide);
  });
  std::vector<Outputs> outputs(batch.size());
  forward(model_, kernel_, workspace, sizeOf(batch.front()), inputs, outputs);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    *batch[i].answer = interpret(outputs[i], model_, *batch[i].position, turnOf(batch[i]));
  }
}

}  // namespace yomi::katago
