#include "engine/analyst.hpp"

#include <stdexcept>

namespace yomi {

template <class Work>
auto Analyst::attempt(Work work) {
  try {
    return work();
  } catch (...) {
    search_.reset();
    throw;
  }
}

void Analyst::setPosition(const AnalysisRequest& request) {
  const GoGame game({request.start, request.moves, request.rules, request.komi},
                    request.firstMoves);
  const Setup setup{request.start, request.rules, request.komi, request.options};
  attempt([&] {
    if (search_ && setup == setup_) {
      search_->moveRootTo(game);
    } else {
      search_.reset();  // first, so that two trees are never held at once
      setup_ = setup;
      search_ = setup.options.network == nullptr ? searchByPlayouts(game, setup.options)
                                                 : searchByNetwork(game, setup.options);
    }
    search_->resume(request);
  });
}

void Analyst::run(std::uint32_t visits, const Slice& slice) {
  attempt([&] { search().run(visits, slice); });
}

Iteration Analyst::step() {
  return attempt([&] { return search().step(); });
}

GoSearch& Analyst::search() const {
  if (!search_) throw std::logic_error("the search has no position yet");
  return *search_;
}

}  // namespace yomi
