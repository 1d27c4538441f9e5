// PUCT over a network's evaluations.
#include "engine/basic_go_search.hpp"
#include "engine/network_evaluator.hpp"
#include "search/puct/tree.hpp"

namespace yomi {
namespace {

static_assert(sizeof(search::puct::Edge<Move>) == 40);
static_assert(sizeof(search::Option<Move>) == 8);

using PuctSearch = search::Search<search::puct::Tree<GoGame>>;

search::puct::Tuning tuningFor(const AnalysisOptions& options, BoardSize size) {
  const evaluation::BackEnd& backEnd = options.network->backEnd();
  search::puct::Tuning tuning = backEnd.isRough() ? kRoughNetworkTuning : kNetworkTuning;
  tuning.batch.most = backEnd.queriesAtOnce(size);
  if (options.fillsDevice && options.parallelism != search::Parallelism::Reproducible) {
    tuning.batchOnDevice = {.most = backEnd.queriesToFillDevice(size) / options.threads,
                            .visitsPerDescent = kVisitsPerLeafOnDevice * options.threads};
  }
  return tuning;
}

class PuctGoSearch final : public BasicGoSearch<PuctSearch, NetworkEvaluator> {
 public:
  PuctGoSearch(const GoGame& game, const AnalysisOptions& options)
      : BasicGoSearch(game, options, tuningFor(options, game.board().size()), *options.network),
        options_(options) {}

  void run(std::uint32_t visits, const Slice& slice) override {
    // The device may have been set aside since the last slice.
    search().retune(tuningFor(options_, search().game().board().size()));
    BasicGoSearch::run(visits, slice);
  }

 private:
  AnalysisOptions options_;
};

}  // namespace

std::unique_ptr<GoSearch> searchByNetwork(const GoGame& game, const AnalysisOptions& options) {
  return std::make_unique<PuctGoSearch>(game, options);
}

}  // namespace yomi
