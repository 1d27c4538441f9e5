// A search of Go under fixed options, whichever way it selects.
#pragma once

#include <memory>
#include <span>

#include "engine/analysis.hpp"
#include "engine/go_game.hpp"
#include "parallel/threads.hpp"

namespace yomi {

class GoSearch {
 public:
  virtual ~GoSearch() = default;

  virtual void moveRootTo(const GoGame& game) = 0;
  // Takes up the request's focus and saved lines.
  virtual void resume(const AnalysisRequest& request) = 0;
  virtual void run(std::uint32_t visits, const Slice& slice) = 0;
  virtual Iteration step() = 0;

  virtual std::uint32_t visits() const = 0;
  virtual AnalysisReport report() const = 0;
  virtual Branches branches(std::span<const Move> path) const = 0;
};

std::unique_ptr<GoSearch> searchByPlayouts(const GoGame& game, const AnalysisOptions& options);
std::unique_ptr<GoSearch> searchByNetwork(const GoGame& game, const AnalysisOptions& options);

}  // namespace yomi
