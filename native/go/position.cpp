#include "go/position.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "go/hash.hpp"

namespace yomi {

struct Position::Past {
  std::vector<Position> positions;
  std::vector<std::uint64_t> sortedSituations;
};

Position::Position(const Board& start, std::span<const Move> moves, Rules rules, double komi)
    : Position(start, rules, komi) {
  auto past = std::make_shared<Past>();
  past->positions.reserve(moves.size());  // so that they can point to each other
  for (const Move move : moves) {
    if (!board_.isLegal(move)) throw std::invalid_argument("a move of the game is illegal");
    past->sortedSituations.push_back(situation());
    *this = past->positions.emplace_back(*this).after(move);
  }
  std::ranges::sort(past->sortedSituations);
  past_ = std::move(past);
  passesInARow_ = std::min(passesInARow_, 1);
}

Position Position::after(Move move) const {
  Position next(board_, rules_, komi_);
  next.previous_ = this;
  next.movesPlayed_ = movesPlayed_ + 1;
  next.passesInARow_ = move.isPass() ? passesInARow_ + 1 : 0;
  next.prisoners_ = prisoners_;
  next.prisoners_[static_cast<int>(board_.toPlay())] += next.board_.play(move);
  return next;
}

bool Position::repeats(Move move) const {
  if (move.isPass() || rules_.ko == KoRule::Simple) return false;
  const std::uint64_t next = situation(board_.hashAfter(move.point()), opponent(board_.toPlay()));
  for (const Position* position = this; position != nullptr; position = position->previous_) {
    if (position->situation() == next) return true;
    if (position->past_) return std::ranges::binary_search(position->past_->sortedSituations, next);
  }
  return false;
}

std::uint64_t Position::situation(std::uint64_t boardHash, Color toPlay) const {
  const bool tellsSidesApart = rules_.ko == KoRule::Situational;
  return tellsSidesApart && toPlay == Color::White ? boardHash ^ kGoldenStep : boardHash;
}

}  // namespace yomi
