#include "solver/life/life_prover.hpp"

namespace yomi::solver::life {

LifeProver::LifeProver(const Problem& problem, const Stakes& stakes, Guide guide,
                       std::size_t tableBytes)
    : game_(problem, stakes),
      lookout_(game_, problem),
      guide_(std::move(guide)),
      ledger_(tableBytes, game_.defender()),
      commons_{game_, lookout_, guide_, ledger_, nullptr} {}

void LifeProver::ask(const Question& question) {
  if (std::abs(question.level) > kTopLevel) throw std::invalid_argument("there is no such level");
  const int attackers = game_.attacker() == Color::White ? question.level : -question.level;
  root_ = game_.after(question.moves, static_cast<Threats>(attackers + kTopLevel));
  commons_.busy = question.cooperation == Cooperation::SharedTable ? nullptr : &busy_;
  earlierNodes_ += answer_.nodes;
  readers_.clear();
  answer_ = {};
}

Answer LifeProver::advance(const Slice& slice) {
  if (!root_) throw std::invalid_argument("no question has been asked");
  if (answer_.winner) return answer_;
  while (static_cast<int>(readers_.size()) < slice.threads) readers_.emplace_back(commons_);
  ledger_.makeRoom(earlierNodes_ + answer_.nodes);
  std::atomic<bool> isSettled{false};
  Slice shared = slice;
  shared.finished = &isSettled;
  runOnThreads(slice.threads, [&](int thread) {
    const auto conclusion = readers_[thread].read(*root_, shared);
    if (conclusion && !isSettled.exchange(true)) note(*conclusion);
  });
  answer_.nodes = 0;
  for (const Reader& reader : readers_) answer_.nodes += reader.nodes();
  return answer_;
}

void LifeProver::note(const Reader::Conclusion& conclusion) {
  const Arena& arena = game_.arena();
  answer_.winner = conclusion.proof.winner;
  answer_.usesEscape = conclusion.proof.usesEscape;
  if (conclusion.step != kNoStep) answer_.move = arena.moveOf(conclusion.step);
  std::vector<Move>& zone = answer_.zone.emplace();
  forEachCell(conclusion.proof.zone & arena.playable(),
              [&](Step cell) { zone.push_back(arena.moveOf(cell)); });
}

}  // namespace yomi::solver::life
