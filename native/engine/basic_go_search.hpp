// What the search by playouts and the search by a network do alike.
#pragma once

#include "engine/go_search.hpp"
#include "engine/playout_evaluator.hpp"
#include "engine/tunings.hpp"
#include "search/search.hpp"

namespace yomi {

template <class Search, class Evaluator>
class BasicGoSearch : public GoSearch {
 public:
  // `more` follows the terms as the evaluator's arguments.
  template <class... More>
  BasicGoSearch(const GoGame& game, const AnalysisOptions& options,
                const typename Search::Tuning& tuning, More&... more)
      : ownership_(game.board().size()),
        standoffs_(standoffsOn(game.board())),
        terms_{options.textbook ? Policy::Light : options.policy,
               game.position().komi(),
               options.seed,
               &ownership_,
               game.position().rules(),
               &standoffs_},
        evaluator_(terms_, more...),
        search_(tuning,
                {options.parallelism, options.memoryBytes, scoreSpread(game.board().size()),
                 treeCount(options)},
                game, evaluator_) {}

  void moveRootTo(const GoGame& game) override {
    if (game.key() != search_.game().key()) ownership_.forget();
    standoffs_ = standoffsOn(game.board());
    search_.moveRootTo(game);
  }

  void resume(const AnalysisRequest& request) override {
    search_.setFocus(request.focus);
    for (const SavedLine& line : request.saved) search_.restore(line.moves, line.tally);
    search_.skipStreamTo(request.savedNextIndex);
  }

  void run(std::uint32_t visits, const Slice& slice) override { search_.run(visits, slice); }

  Iteration step() override {
    const typename Search::Batch& batch = search_.step();
    Iteration iteration;
    for (const auto& step : batch.steps) iteration.path.push_back(step.edge->move);
    iteration.line = search_.summary().line(iteration.path);
    iteration.expanded = batch.hasExpanded;
    iteration.playout = playoutOf(batch);
    iteration.score = search::Tally(batch.evaluations.front().outcome).meanScore();
    return iteration;
  }

  std::uint32_t visits() const override { return search_.visits(); }

  AnalysisReport report() const override {
    const auto summary = search_.summary();
    return {summary.total(),     summary.candidates(kCandidates, kVariationLength),
            branches({}),        ownership_.shares(),
            search_.nextIndex(), search_.bytes()};
  }

  Branches branches(std::span<const Move> path) const override {
    return search_.summary().branches(path, kBranches, kBranchesPerNode);
  }

 protected:
  // The moves to show for a single step.
  virtual std::vector<Move> playoutOf(const typename Search::Batch& /*batch*/) const { return {}; }

  const Terms& terms() const { return terms_; }
  const Evaluator& evaluator() const { return evaluator_; }
  Search& search() { return search_; }

 private:
  // These bound a report, however large the tree is.
  static constexpr std::size_t kCandidates = 24;
  static constexpr std::size_t kVariationLength = 16;
  static constexpr std::size_t kBranches = 240;
  static constexpr std::size_t kBranchesPerNode = 8;
  // A report adds up every tree.
  static constexpr int kMostTrees = 512;

  static int treeCount(const AnalysisOptions& options) {
    const bool isBlock = options.parallelism == search::Parallelism::Block;
    if (isBlock && options.placement.accelerator != nullptr) {
      return std::min(options.placement.accelerator->grid().blocks(), kMostTrees);
    }
    return isBlock || options.parallelism == search::Parallelism::Root ? options.threads : 1;
  }

  Ownership ownership_;
  std::vector<Standoff> standoffs_;
  Terms terms_;
  Evaluator evaluator_;
  Search search_;
};

}  // namespace yomi
