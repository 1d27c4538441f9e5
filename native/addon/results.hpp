// Builds JavaScript values from the engine's reports. Everything is copied, since Electron forbids
// buffers that point into native memory.
#pragma once

#include <napi.h>

#include <vector>

#include "engine/analysis_batch.hpp"
#include "engine/reading_batch.hpp"
#include "engine/survey.hpp"
#include "evaluation/back_end.hpp"
#include "solver/solver.hpp"

namespace yomi::addon {

struct Subtree {
  Branches branches;
};

struct Opinion {
  evaluation::Evaluation evaluation;
  BoardSize size;
  Bitboard legal;
};

struct Trials {
  std::vector<device::TrialSums> stretches;
  std::size_t onDevice;
};

Napi::Value toScript(Napi::Env env, const Subtree& subtree);
Napi::Value toScript(Napi::Env env, const Opinion& opinion);
Napi::Value toScript(Napi::Env env, const device::TrialSums& sums);
Napi::Value toScript(Napi::Env env, const Trials& trials);
Napi::Value toScript(Napi::Env env, const FinishedReading& finished);
Napi::Value toScript(Napi::Env env, const Standoff& standoff);
Napi::Value toScript(Napi::Env env, const Survey& survey);
Napi::Value toScript(Napi::Env env, Move move);
Napi::Value toScript(Napi::Env env, const Board& board);
Napi::Value toScript(Napi::Env env, const search::Branch<Move>& branch);
Napi::Value toScript(Napi::Env env, const search::Candidate<Move>& candidate);
Napi::Value toScript(Napi::Env env, const AnalysisReport& report);
Napi::Value toScript(Napi::Env env, const Iteration& iteration);
Napi::Value toScript(Napi::Env env, const BatchResult& result);
Napi::Value toScript(Napi::Env env, const solver::DepthDone& done);
Napi::Value toScript(Napi::Env env, const solver::Answer& answer);

template <class Item>
Napi::Value toScript(Napi::Env env, const std::vector<Item>& items) {
  auto array = Napi::Array::New(env, items.size());
  for (std::uint32_t i = 0; i < items.size(); ++i) {
    if constexpr (std::is_arithmetic_v<Item>) {
      array.Set(i, items[i]);
    } else {
      array.Set(i, toScript(env, items[i]));
    }
  }
  return array;
}

}  // namespace yomi::addon
