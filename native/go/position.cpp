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
    if (!isLegal(move)) throw std::invalid_argument("a move of the game is illegal");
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
  next.buttonTaker_ = buttonTaker_;
  if (move.isPass() && rules_.hasButton && !buttonTaker_) {
    next.buttonTaker_ = board_.toPlay();
    next.passesInARow_ = 0;
  }
  next.board_.play(move);
  return next;
}

Position Position::withoutPast() const {
  Position start(board_, rules_, komi_);
  start.buttonTaker_ = buttonTaker_;
  return start;
}

Bitboard Position::legalPoints() const {
  return rules_.allowsSuicide ? board_.legalPoints() | board_.suicides() : board_.legalPoints();
}

bool Position::repeats(Move move) const {
  if (move.isPass() || rules_.ko == KoRule::Simple) return false;
  const bool isSuicide = rules_.allowsSuicide && !board_.isLegal(move);
  return hasOccurred(isSuicide ? after(move).board_.hash() : board_.hashAfter(move.point()));
}

Position::Choices Position::choices() const {
  const Bitboard legal = legalPoints();
  Choices choices{legal, board_.ko() ? Bitboard::of(*board_.ko()) : Bitboard{}};
  if (rules_.ko != KoRule::Simple) {
    // A stone that stays can only bring a board back where one of its colour has stood before.
    Bitboard held = legal - board_.legalPoints();
    for (const Position* earlier = previous_; earlier != nullptr; earlier = earlier->previous_) {
      held = held | earlier->board_.stones(board_.toPlay());
    }
    (legal & held).forEach([&](Point point) {
      if (repeats(Move(point))) choices.banned.add(point);
    });
  }
  choices.allowed = choices.allowed - choices.banned;
  return choices;
}

bool Position::hasOccurred(std::uint64_t boardHash) const {
  const std::uint64_t next = situation(boardHash, opponent(board_.toPlay()));
  for (const Position* position = this; position != nullptr; position = position->previous_) {
    if (position->situation() == next) return true;
    if (position->past_) return std::ranges::binary_search(position->past_->sortedSituations, next);
  }
  return false;
}

std::uint64_t Position::situation(std::uint64_t boardHash, Color toPlay) const {
  const bool tellsSidesApart = rules_.ko == KoRule::Situational;
  const std::uint64_t stones = buttonTaker_ ? ~boardHash : boardHash;
  return tellsSidesApart && toPlay == Color::White ? stones ^ kGoldenStep : stones;
}

}  // namespace yomi
