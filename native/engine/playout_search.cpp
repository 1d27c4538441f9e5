// RAVE over playouts, on the CPU's lanes or in blocks on a device.
#include "engine/basic_go_search.hpp"
#include "engine/stream_evaluator.hpp"
#include "search/rave/search.hpp"

namespace yomi {
namespace {

static_assert(sizeof(search::rave::Edge<Move>) == 56);
static_assert(sizeof(search::rave::Node<Move>) == kCacheLine);

using Search = search::rave::Search<GoGame>;

class PlayoutSearch final : public BasicGoSearch<Search, PlayoutEvaluator> {
 public:
  PlayoutSearch(const GoGame& game, const AnalysisOptions& options)
      : BasicGoSearch(game, options, options.textbook ? kTextbookTuning : kPlayoutTuning),
        placement_(options.placement),
        isBlockParallel_(options.parallelism == search::Parallelism::Block) {}

  void run(std::uint32_t visits, const Slice& slice) override {
    const auto [accelerator, isHybrid] = placement_;
    device::Speeds* const speeds =
        accelerator == nullptr ? nullptr
                               : accelerator->prepare(terms().policy, search().game().board());
    Slice onCpu = slice;
    if (speeds != nullptr && !isHybrid) onCpu.threads = 0;

    std::vector<StreamEvaluator> evaluators;
    for (int stream = 0; speeds != nullptr && stream < device::Accelerator::kStreams; ++stream) {
      evaluators.emplace_back(terms(), *accelerator, stream, speeds->leaves);
    }
    for (; isBlockParallel_ && onCpu.threads > 0; --onCpu.threads) evaluators.emplace_back(terms());
    std::vector<search::rave::BlockEvaluator<GoGame>*> blocks;
    blocks.reserve(evaluators.size());
    for (StreamEvaluator& evaluator : evaluators) blocks.push_back(&evaluator);
    search().run(visits, onCpu, blocks);
  }

 private:
  std::vector<Move> playoutOf(const Search::Batch& batch) const override {
    return evaluator().movesOf(*batch.leaves.front(), batch.firstIndex);
  }

  device::Placement placement_;
  bool isBlockParallel_;
};

}  // namespace

std::unique_ptr<GoSearch> searchByPlayouts(const GoGame& game, const AnalysisOptions& options) {
  return std::make_unique<PlayoutSearch>(game, options);
}

}  // namespace yomi
