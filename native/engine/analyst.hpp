// The search of one Go position after another: a request goes in, reports come out.
#pragma once

#include "engine/go_search.hpp"

namespace yomi {

class Analyst {
 public:
  // Keeps the subtree below the new position if the game and the options are otherwise the same.
  // Throws std::invalid_argument for an illegal game.
  void setPosition(const AnalysisRequest& request);

  // These throw std::logic_error without a position. A search that fails loses its position, since
  // it leaves visits half done.
  void run(std::uint32_t visits, const Slice& slice);
  Iteration step();
  std::uint32_t visits() const { return search().visits(); }
  AnalysisReport report() const { return search().report(); }
  Branches branches(std::span<const Move> path) const { return search().branches(path); }

 private:
  // All that a tree depends on, besides the moves.
  struct Setup {
    Board start;
    Rules rules;
    double komi = 0;
    AnalysisOptions options;

    bool operator==(const Setup&) const = default;
  };

  GoSearch& search() const;
  template <class Work>
  auto attempt(Work work);

  Setup setup_;
  std::unique_ptr<GoSearch> search_;
};

}  // namespace yomi
