// Tiny problems from a seed, and a way of asking about them that varies with it.
#pragma once

#include "solver/arena.hpp"
#include "solver/prover.hpp"

namespace yomi::test {

// Small enough that entries are replaced all the time.
constexpr std::size_t kTableBytes = 1 << 16;

// FUZZ_RUNS=20000 turns the same tests into a long fuzz.
int cases(int usual);

// Threads, cooperation and the length of a slice all vary with the seed.
solver::Answer answerTo(solver::Prover& prover, solver::Question question, std::uint64_t seed);

Board crowdedPosition(BoardSize size, std::uint64_t seed);

// Some random chains, and a region that grows out from their liberties.
std::optional<solver::Problem> randomProblem(std::uint64_t seed, std::size_t targetCount);

}  // namespace yomi::test
