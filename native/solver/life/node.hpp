// A position on the search's path: its moves, what is known of each, and which must still be
// refuted before the side to play has lost.
#pragma once

#include "solver/life/ledger.hpp"

namespace yomi::solver::life {

// A set of cells, and perhaps a pass.
struct Steps {
  Cells cells = 0;
  bool hasPass = false;

  bool isEmpty() const { return cells == 0 && !hasPass; }

  void add(Step step) {
    if (step == kPass) {
      hasPass = true;
    } else {
      cells |= only(step);
    }
  }

  template <class Visit>
  void forEach(Visit visit) const {
    forEachCell(cells, visit);
    if (hasPass) visit(kPass);
  }
};

class Node {
 public:
  struct Child {
    Situation situation;
    std::uint64_t key;
    Estimate estimate;  // for its own side to play
    float promise;      // by the guide
    bool isBegun;
    Proof refutation;  // with the zone that it has before the move
  };

  // Lists the legal moves.
  void open(const Game& game, const Situation& situation);

  const Situation& situation() const { return situation_; }
  Steps legal() const { return legal_; }
  Steps refuted() const { return refuted_; }
  Child& child(Step step) { return children_[step]; }
  const Child& child(Step step) const { return children_[step]; }

  // Takes in the proof of the position after `step`.
  void learn(Step step, const Proof& proof);

  // The moves that are still worth reading. If there are none, `proof()` holds.
  Steps review();

  const Proof& proof() const { return proof_; }
  Step winningStep() const { return winningStep_; }

 private:
  Proof beforeMove(Step step, Proof proof) const;
  bool doesPassChangeThreats() const;
  Cells closure();
  const Proof& refutationOf(Step step);

  const Game* game_ = nullptr;
  Situation situation_;
  Cells points_ = 0;  // empty and playable
  Steps legal_;
  Steps refuted_;
  Cells explainedIllegal_ = 0;
  bool leansOnPath_ = false;
  // Of the refuted moves that were no better than a pass: their proofs joined, and what is in all
  // of their zones. Only that can matter.
  std::optional<Proof> idle_;
  Cells mustPlay_ = 0;
  Step winningStep_ = kNoStep;
  Proof proof_;
  std::array<Child, kPass + 1> children_;
};

}  // namespace yomi::solver::life
