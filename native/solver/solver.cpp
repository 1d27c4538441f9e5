#include "solver/solver.hpp"

#include <deque>
#include <stdexcept>

#include "solver/link_goal.hpp"
#include "solver/score_goal.hpp"

namespace yomi::solver {
namespace {

const Problem& checked(const Problem& problem) {
  if (problem.targets.size() == 2) return problem;
  if (!problem.targets.empty()) throw std::invalid_argument("a problem has two targets, or none");
  if (problem.region != Bitboard::whole(problem.board.size()))
    throw std::invalid_argument("a score needs the whole board as its region");
  return problem;
}

}  // namespace

// The search for one question's answer.
struct Solver::Inquiry {
  Inquiry(std::unique_ptr<Goal> asked, const Commons& commons, const State& state, bool sharesRoot)
      : goal(std::move(asked)),
        commons(commons),
        state(goal->underRules(state)),
        sharesRoot(sharesRoot) {
    const int value = goal->assess(this->state);
    if (isProven(value)) answer.winner = value > 0 ? state.toPlay : opponent(state.toPlay);
  }

  std::unique_ptr<Goal> goal;
  Commons commons;
  State state;
  bool sharesRoot;
  std::deque<Searcher> searchers;
  std::deque<Root> roots;
  std::chrono::duration<double> elapsed{0};
  std::mutex answerGuard;
  Answer answer;

  void addThreads(int threads) {
    while (static_cast<int>(searchers.size()) < threads) {
      Searcher& searcher = searchers.emplace_back(commons, state);
      if (roots.empty() || !sharesRoot) roots.emplace_back(searcher.rootMoves());
    }
  }

  // Returns whether the question is settled.
  bool note(const Root::Progress& progress, std::chrono::duration<double> time) {
    const std::scoped_lock lock(answerGuard);
    auto& depths = answer.depths;
    if (progress.depthDone > (depths.empty() ? 0 : depths.back().depth))
      depths.push_back({progress.depthDone, time.count()});
    if (progress.moverWins && !answer.winner) {
      answer.winner = *progress.moverWins ? state.toPlay : opponent(state.toPlay);
      if (progress.best != kNoStep) answer.move = goal->arena().moveOf(progress.best);
    }
    answer.isExhausted |= progress.isExhausted;
    return answer.winner || answer.isExhausted;
  }
};

Solver::Solver(const Problem& problem, std::size_t tableBytes)
    : problem_(checked(problem)),
      arena_(problem),
      start_(State::of(problem.board, arena_)),
      table_(tableBytes) {}

Solver::~Solver() = default;

std::unique_ptr<Goal> Solver::goalOf(const Question& question, const State& start) const {
  if (problem_.targets.empty())
    return std::make_unique<ScoreGoal>(arena_, problem_.board.size(), start, question.level);
  const Color koMaster = question.level > 0 ? Color::White : Color::Black;
  return std::make_unique<LinkGoal>(arena_, problem_.owner, koMaster);
}

void Solver::ask(const Question& question) {
  State state = start_;
  for (const Move move : question.moves) state = state.afterGiven(arena_, move);
  std::unique_ptr<Goal> goal = goalOf(question, state);
  BusyMarks* const busy = question.cooperation == Cooperation::SharedTable ? nullptr : &busy_;
  const Commons commons{*goal, table_, busy, scramble(kGoldenStep * (question.level + 1000))};
  inquiry_ = std::make_unique<Inquiry>(std::move(goal), commons, state,
                                       question.cooperation == Cooperation::SharedRoot);
}

Answer Solver::advance(const Slice& slice) {
  if (!inquiry_) throw std::invalid_argument("no question has been asked");
  Inquiry& inquiry = *inquiry_;
  if (inquiry.answer.winner || inquiry.answer.isExhausted) return inquiry.answer;
  inquiry.addThreads(slice.threads);
  const auto started = Slice::Clock::now();
  std::atomic<bool> isSettled{false};
  runOnThreads(slice.threads, [&](int thread) {
    Root& root = inquiry.roots[inquiry.sharesRoot ? 0 : thread];
    Slice own = slice;
    own.finished = &isSettled;
    for (bool hasMore = true; hasMore;) {
      hasMore = root.advance(inquiry.searchers[thread], own);
      if (inquiry.note(root.progress(), inquiry.elapsed + (Slice::Clock::now() - started)))
        isSettled = true;
    }
  });
  inquiry.elapsed += Slice::Clock::now() - started;
  inquiry.answer.nodes = 0;
  for (const Searcher& searcher : inquiry.searchers) inquiry.answer.nodes += searcher.nodes();
  return inquiry.answer;
}

std::vector<Move> Solver::route() const {
  std::vector<Move> moves;
  if (problem_.targets.size() < 2) return moves;
  forEachCell(goalOf({}, start_)->favourites(start_),
              [&](Step cell) { moves.push_back(arena_.moveOf(cell)); });
  return moves;
}

}  // namespace yomi::solver
