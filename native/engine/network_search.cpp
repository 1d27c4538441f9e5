// PUCT over a network's evaluations.
#include "engine/basic_go_search.hpp"
#include "engine/network_evaluator.hpp"
#include "search/puct/tree.hpp"

namespace yomi {

static_assert(sizeof(search::puct::Edge<Move>) == 40);
static_assert(sizeof(search::Option<Move>) == 8);

std::unique_ptr<GoSearch> searchByNetwork(const GoGame& game, const AnalysisOptions& options) {
  using Search = search::Search<search::puct::Tree<GoGame>>;
  const evaluation::BackEnd& backEnd = options.network->backEnd();
  search::puct::Tuning tuning = backEnd.isRough() ? kRoughNetworkTuning : kNetworkTuning;
  tuning.batchSize = backEnd.queriesAtOnce(game.board().size());
  return std::make_unique<BasicGoSearch<Search, NetworkEvaluator>>(game, options, tuning,
                                                                   *options.network);
}

}  // namespace yomi
