#include "network/embedded_back_end.hpp"

#include <bit>

#include "go/hash.hpp"
#include "network/knowledge.hpp"
#include "network/opinion.hpp"

namespace yomi::network {

std::uint64_t EmbeddedBackEnd::keyOf(const Position& position) const {
  const Board& board = position.board();
  std::uint64_t key = board.hash();
  for (const auto& point : {board.ko(), board.lastStone(), board.stoneBeforeLast()}) {
    key = extendHash(key, point ? point->index() + 1 : 0);
  }
  key = extendHash(key, static_cast<std::uint64_t>(board.toPlay()));
  key = extendHash(extendHash(key, board.size().width), board.size().height);
  key = extendHash(key, static_cast<std::uint64_t>(position.rules().tax));
  key = extendHash(key, position.rules().allowsSuicide ? 1 : 0);
  key = extendHash(key, std::bit_cast<std::uint32_t>(expectedExtraStones(position)));
  return extendHash(key, std::bit_cast<std::uint64_t>(position.komi()));
}

void EmbeddedBackEnd::evaluate(std::span<const evaluation::Query> batch) {
  for (const auto& [position, symmetry, answer] : batch) {
    Opinion opinion = opinionOf(weights_, position->board(), symmetry);
    const bool hasStandoff = applyKnowledge(*position, opinion);
    *answer = {.policy = {opinion.policy, opinion.pass},
               .value = opinion.blackWinRate(position->komi()),
               .lead = opinion.score - position->komi(),
               .ownership = opinion.ownership,
               .overrulesPlayouts = hasStandoff};
  }
}

}  // namespace yomi::network
