// PUCT over a network's evaluations.
#include "engine/basic_go_search.hpp"
#include "engine/network_evaluator.hpp"
#include "search/puct/tree.hpp"

namespace yomi {

static_assert(sizeof(search::puct::Edge<Move>) == 40);
static_assert(sizeof(search::Option<Move>) == 8);

std::unique_ptr<GoSearch> searchByNetwork(const GoGame& game, const AnalysisOptions& options) {
  using Search = search::Search<search::puct::Tree<GoGame>>;
  return std::make_unique<BasicGoSearch<Search, NetworkEvaluator>>(game, options, kNetworkTuning,
                                                                   *options.network);
}

}  // namespace yomi
