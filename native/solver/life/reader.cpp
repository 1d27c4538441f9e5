#include "solver/life/reader.hpp"

#include <cmath>

#include "solver/life/zone.hpp"

namespace yomi::solver::life {
namespace {

constexpr int kMostPlies = 200;
constexpr int kNodesPerLookAround = 256;
// After so much reading, transpositions and other threads may have settled other moves.
constexpr int kNodesBeforeRecall = 32;
constexpr float kEndless = 1e30F;

// How far a move may fall behind the next best before the search turns to that.
constexpr float kPatience = 1.5;
// A side that is so much nearer losing than winning no longer shops among its moves, which would
// begin to refute them all and finish none. It takes them in the guide's order.
constexpr float kHopeless = 1000;
// They make sure that each visit gets somewhere, in spite of rounding.
constexpr Estimate kLeastGrowth{1.01F, 1.25F};
constexpr float kBusyPenalty = 3;
// For a proof that may not hold here, as it rests on another path or on other threats.
constexpr float kAgainstHint = 100;

Estimate hinted(bool moverWins) {
  return moverWins ? Estimate{1, kAgainstHint} : Estimate{kAgainstHint, 1};
}

Proof proofOf(const Verdict& verdict) {
  return {.winner = verdict.winner, .zone = verdict.zone, .usesEscape = verdict.isEscape};
}

// Finite and positive whatever the guide says, even for what is not a number.
float boundedExp(float power) { return std::exp(std::min(12.0F, std::max(-12.0F, power))); }

// An unlikely move is dear to prove good, and cheap to refute.
void estimateMoves(Node& node, Hunch hunch) {
  // Refuting a pass rules out the most moves, so it is never put off for long.
  constexpr float kMostPassLag = 4;
  // A proof's size counts transpositions many times over.
  constexpr float kWorkPower = 0.8F;
  const Steps legal = node.legal();
  float best = -1e6F;
  forEachCell(legal.cells, [&](Step cell) { best = std::max(best, hunch.logits[cell]); });
  hunch.logits[kPass] = std::clamp(hunch.logits[kPass], best - kMostPassLag, best);
  std::array<float, kPass + 1> roots;  // of the moves' chances, against the best one's
  float sumOfRoots = 0;
  float sumOfChances = 0;
  legal.forEach([&](Step step) {
    roots[step] = boundedExp(std::max(hunch.logits[step] - best, -12.0F) / 2);
    sumOfRoots += roots[step];
    sumOfChances += roots[step] * roots[step];
  });
  const float work = boundedExp(kWorkPower * hunch.logWork);
  const float odds = boundedExp(hunch.winLogit);
  const float toWin = work * (1 + 1 / odds) * sumOfChances;
  const float toLose = work * (1 + odds) / sumOfRoots;
  legal.forEach([&](Step step) {
    node.child(step).estimate = {toLose * roots[step], toWin / (roots[step] * roots[step])};
    node.child(step).promise = roots[step];
    node.child(step).isBegun = false;
  });
}

void absorb(Node& node, Step step, const Knowledge& known) {
  Node::Child& child = node.child(step);
  if (known.proof) {
    node.learn(step, *known.proof);
  } else if (known.estimate) {
    child.estimate = *known.estimate;
    child.isBegun = true;
  } else if (known.winnerOfOtherKo) {
    child.estimate = hinted(known.winnerOfOtherKo == child.situation.state.toPlay);
  }
}

Step longestResistance(const Node& node) {
  Step best = kNoStep;
  node.refuted().forEach([&](Step step) {
    const bool isIdle = step == kPass || (node.child(step).refutation.zone & only(step)) == 0;
    if (!isIdle &&
        (best == kNoStep || node.child(step).refutation.size > node.child(best).refutation.size))
      best = step;
  });
  return best;
}

}  // namespace

std::optional<Reader::Conclusion> Reader::read(const Situation& root, const Slice& slice, Step last,
                                               std::uint64_t mostNodes) {
  if (const auto verdict = Siege(commons_.game, root).verdict())
    return Conclusion{proofOf(*verdict), kNoStep};
  slice_ = &slice;
  lastNode_ = nodes_ + mostNodes;
  if (path_.empty()) path_.emplace_back();
  path_[0].key = root.key();
  path_[0].last = last;
  while (nodes_ < lastNode_ && !slice.isOver()) {
    returnsAbove_ = kMostPlies;
    const Knowledge known = search(0, root, {2 * kEndless, 2 * kEndless});
    if (!known.proof) continue;
    const Node& node = path_[0].node;
    const bool wins = known.proof->winner == root.state.toPlay;
    return Conclusion{*known.proof, wins ? node.winningStep() : longestResistance(node)};
  }
  return std::nullopt;
}

// Reads on until the position is proven, or one of its estimates reaches its limit.
Knowledge Reader::search(int ply, const Situation& now, Estimate limits) {
  const std::uint64_t nodesBefore = nodes_++;
  Frame& frame = path_[ply];
  const Siege siege(commons_.game, now);
  if (const auto& verdict = siege.verdict()) {
    const Proof proof = proofOf(*verdict);
    commons_.ledger.store(frame.key, now.threats, proof);
    return {proof};
  }
  if (ply == kMostPlies) return {{}, Estimate{kEndless, kEndless}};

  frame.node.open(commons_.game, now);
  std::uint8_t& onPath = keysOnPath_[frame.key % keysOnPath_.size()];
  ++onPath;
  expand(ply, siege);
  std::optional<Estimate> estimate;
  for (Steps open = frame.node.review(); !open.isEmpty(); open = frame.node.review()) {
    const Choice choice = choose(frame.node, open);
    if (choice.estimate.toWin >= limits.toWin || choice.estimate.toLose >= limits.toLose ||
        mustReturn(ply)) {
      estimate = choice.estimate;
      break;
    }
    descend(ply, choice, limits);
  }
  --onPath;
  if (!estimate) return {conclude(ply)};
  commons_.ledger.store(frame.key, now.threats, *estimate, nodes_ - nodesBefore);
  return {{}, estimate};
}

void Reader::expand(int ply, const Siege& siege) {
  Node& node = path_[ply].node;
  const Steps legal = node.legal();
  legal.forEach([&](Step step) { commons_.ledger.prefetch(node.child(step).key); });
  commons_.lookout.look(node.situation(), siege, path_[ply].last, sight_);
  estimateMoves(node, commons_.guide.consider(sight_));
  legal.forEach([&](Step step) { recall(ply, step); });
}

void Reader::recall(int ply, Step step) {
  Node& node = path_[ply].node;
  const Node::Child& child = node.child(step);
  const std::optional<Proof> repeated = repetition(ply, step);
  absorb(node, step,
         repeated ? Knowledge{repeated} : commons_.ledger.find(child.key, child.situation.threats));
}

bool Reader::isTaken(const Node::Child& child) const {
  return commons_.busy != nullptr && child.isBegun && commons_.busy->has(child.key);
}

Reader::Choice Reader::choose(const Node& node, Steps open) const {
  Choice choice{{kEndless, 0}, kNoStep, 2 * kEndless};
  float lowestCost = 8 * kEndless;
  Step likeliest = kNoStep;
  float mostPromise = 0;
  open.forEach([&](Step step) {
    const Node::Child& child = node.child(step);
    const bool isAnothers = isTaken(child);
    const float cost = child.estimate.toLose * (isAnothers ? kBusyPenalty : 1);
    const float promise = child.promise / (isAnothers ? kHopeless : 1);
    choice.estimate.toWin = std::min(choice.estimate.toWin, child.estimate.toLose);
    choice.estimate.toLose += child.estimate.toWin;
    choice.runnerUp = std::min(choice.runnerUp, std::max(cost, lowestCost));
    if (cost < lowestCost) choice.step = step;
    if (promise > mostPromise) likeliest = step;
    lowestCost = std::min(lowestCost, cost);
    mostPromise = std::max(mostPromise, promise);
  });
  choice.estimate.toLose = std::min(choice.estimate.toLose, kEndless);
  if (choice.estimate.toWin <= kHopeless * choice.estimate.toLose) return choice;
  return {choice.estimate, likeliest, 2 * kEndless, true};
}

void Reader::descend(int ply, const Choice& choice, Estimate limits) {
  if (static_cast<int>(path_.size()) == ply + 1) path_.emplace_back();
  Node& node = path_[ply].node;
  const Node::Child& child = node.child(choice.step);
  path_[ply + 1].key = child.key;
  path_[ply + 1].last = choice.step;
  // Where another move is the cheapest, this one has no bearing on the limit.
  const bool isUnbounded = choice.isHopeless && choice.estimate.toWin < child.estimate.toLose;
  const float patience =
      isUnbounded ? 2 * kEndless : std::min(limits.toWin, kPatience * choice.runnerUp);
  const Estimate own{
      kLeastGrowth.toWin * (limits.toLose - choice.estimate.toLose + child.estimate.toWin),
      std::max(patience, kLeastGrowth.toLose * child.estimate.toLose)};
  BusyMarks* const busy = child.isBegun ? commons_.busy : nullptr;
  if (busy != nullptr) busy->set(child.key);
  const std::uint64_t nodesBefore = nodes_;
  absorb(node, choice.step, search(ply + 1, child.situation, own));
  if (busy != nullptr) busy->clear(child.key);
  if (returnsAbove_ == ply) returnsAbove_ = kMostPlies;
  if (nodes_ - nodesBefore < kNodesBeforeRecall) return;
  node.review().forEach([&](Step step) {
    if (step != choice.step || slice_->threads > 1) recall(ply, step);
  });
}

Proof Reader::conclude(int ply) {
  const Frame& frame = path_[ply];
  const Situation& now = frame.node.situation();
  Proof proof = frame.node.proof();
  // A cycle that closes at this node or below is the same on every path to it.
  if (proof.restsOn >= ply) proof.restsOn = Proof::kNoPath;
  if (proof.restsOn != Proof::kNoPath) {
    commons_.ledger.store(frame.key, now.threats, hinted(proof.winner == now.state.toPlay), 1);
    return proof;
  }
  if (commons_.observer) commons_.observer(now, frame.last, proof);
  commons_.ledger.store(frame.key, now.threats, proof);
  return proof;
}

// Endless play is life. But threats can't hold a ko open for ever, as any number would run out.
std::optional<Proof> Reader::repetition(int ply, Step step) const {
  const Game& game = commons_.game;
  const Node::Child& child = path_[ply].node.child(step);
  if (keysOnPath_[child.key % keysOnPath_.size()] == 0) return std::nullopt;
  bool takesThreats = false;
  for (int earlier = ply; earlier >= 0; step = path_[earlier--].last) {
    const Situation& then = path_[earlier].node.situation();
    takesThreats |= step == then.state.ko;
    if (path_[earlier].key != child.key || then.threats != child.situation.threats) continue;
    const Color loser = takesThreats ? game.koMaster(then).value() : game.attacker();
    return Proof{opponent(loser), anchored(game.arena(), then.state, then.survivors), false,
                 earlier};
  }
  return std::nullopt;
}

// When the time or the nodes have run out, or another thread has proven a position on the path.
bool Reader::mustReturn(int ply) {
  if (nodes_ >= lastNode_) returnsAbove_ = -1;
  if (nodes_ >= nextLookAround_) {
    nextLookAround_ = nodes_ + kNodesPerLookAround;
    if (slice_->isOver()) returnsAbove_ = -1;
    for (int i = 1; i <= std::min(ply, returnsAbove_) && slice_->threads > 1; ++i) {
      if (commons_.ledger.find(path_[i].key, path_[i].node.situation().threats).proof)
        returnsAbove_ = i - 1;
    }
  }
  return ply > returnsAbove_;
}

}  // namespace yomi::solver::life
