// Reads JavaScript values into the engine's types. Anything out of range throws, naming the field.
// src-main/engine/addon.ts declares the same shapes.
#pragma once

#include <napi.h>

#include <string>
#include <vector>

#include "engine/analysis.hpp"
#include "engine/reading_batch.hpp"
#include "engine/trial_range.hpp"
#include "go/position.hpp"
#include "network/cpu/kernel.hpp"
#include "solver/life/life_prover.hpp"
#include "solver/solver.hpp"

namespace yomi::addon {

// A point crosses as row * 64 + column, and a pass as -1.
constexpr int kScriptRowStride = 64;
constexpr int kScriptPass = -1;

class Networks;

class Argument {
 public:
  Argument(Napi::Value value, std::string name) : value_(value), name_(std::move(name)) {}

  Argument operator[](const char* field) const;
  bool isAbsent() const { return value_.IsUndefined() || value_.IsNull(); }
  double number(double least, double most) const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  bool boolean() const;
  std::string text() const;
  std::vector<Argument> items() const;
  std::span<const std::uint8_t> bytes() const;

  [[noreturn]] void reject(const std::string& expected) const;

 private:
  Napi::Value value_;
  std::string name_;
};

// What a call to run() may spend. It becomes a Slice when its turn comes.
struct Allowance {
  int threads;
  std::chrono::microseconds time;

  Slice start(const std::atomic<bool>& interrupted) const {
    return {threads, Slice::Clock::now() + time, &interrupted};
  }
};

// What an engine has loaded, for requests to ask for.
struct Equipment {
  const Networks& networks;
  device::Accelerator* accelerator;
};

Allowance readAllowance(const Argument& allowance);
std::uint32_t readVisits(const Argument& visits);
Board readBoard(const Argument& board);
std::vector<Move> readMoves(const Argument& moves, BoardSize size);
Position readPosition(const Argument& request);
const katago::Kernel& readModelKernel(const Argument& name);
AnalysisRequest readAnalysisRequest(const Argument& request, Equipment equipment);
TrialRequest readTrialRequest(const Argument& request, Equipment equipment);
ReadingRequest readReadingRequest(const Argument& request, Equipment equipment);
solver::Problem readProblem(const Argument& problem);
struct LifeRequest {
  solver::life::Stakes stakes;
  solver::life::Guide guide;
};

std::optional<LifeRequest> readLife(const Argument& problem);
solver::Question readQuestion(const Argument& question);

}  // namespace yomi::addon
