#include "network/gpu/probes.hpp"

#include <stdexcept>

#include "go/hash.hpp"

namespace yomi::gpu {
namespace {

using evaluation::Evaluation;

Board scattered(BoardSize size, std::uint64_t seed) {
  Board board = Board::empty(size);
  for (int tries = 0; tries < size.points() / 2; ++tries) {
    const auto place = static_cast<int>(extendHash(seed, tries) % size.points());
    const Move move(Point(place % size.width, place / size.width));
    if (board.isLegal(move)) board.play(move);
  }
  return board;
}

}  // namespace

Probes::Probes(BoardSize size) {
  positions_.reserve(kCount);
  for (int i = 0; i < kCount; ++i) positions_.push_back({scattered(size, i), {}, {}, 6.5 - i});
}

std::vector<evaluation::Query> Probes::queriesFor(std::span<Evaluation> answers) const {
  constexpr std::array<int, kCount> kSymmetries{0, 3, 5};
  std::vector<evaluation::Query> queries(answers.size());
  for (std::size_t i = 0; i < answers.size(); ++i) {
    queries[i] = {&positions_[i % kCount], kSymmetries[i % kCount], &answers[i]};
  }
  return queries;
}

void Probes::check(Resident& resident, std::span<const Evaluation, kCount> expected) const {
  for (const int count : {resident.batchSize(positions_.front().board().size()), 1}) {
    std::vector<Evaluation> answers(count);
    resident.evaluate(queriesFor(answers));
    for (int i = 0; i < count; ++i) {
      if (answers[i] == expected[i % kCount]) continue;
      throw std::runtime_error("its evaluations differ from the CPU's");
    }
  }
}

}  // namespace yomi::gpu
