#include "network/embedded_back_end.hpp"

#include <bit>

#include "go/hash.hpp"
#include "network/knowledge.hpp"
#include "network/opinion.hpp"

namespace yomi::network {
namespace {

using evaluation::Query;

Turn turnOf(const Query& query) { return {query.position->board().size(), query.symmetry}; }

}  // namespace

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

void EmbeddedBackEnd::evaluate(std::span<const Query> batch) {
  for (const Query& query : batch) {
    Outputs outputs;
    supportedTowers().front().run(weights_, sizeSeen(query), inputsFor(query), outputs);
    answer(query, outputs);
  }
}

BoardSize EmbeddedBackEnd::sizeSeen(const Query& query) { return turnOf(query).size(); }

Features EmbeddedBackEnd::inputsFor(const Query& query) {
  return featuresOf(query.position->board(), turnOf(query));
}

void EmbeddedBackEnd::answer(const Query& query, const Outputs& outputs) {
  const Position& position = *query.position;
  Opinion opinion = opinionFrom(outputs, position.board(), turnOf(query));
  const bool hasStandoff = applyKnowledge(position, opinion);
  *query.answer = {.policy = {opinion.policy, opinion.pass},
                   .value = opinion.blackWinRate(position.komi()),
                   .lead = opinion.score - position.komi(),
                   .ownership = opinion.ownership,
                   .overrulesPlayouts = hasStandoff};
}

}  // namespace yomi::network
