#include "addon/results.hpp"

#include <algorithm>

#include "addon/arguments.hpp"

namespace yomi::addon {
namespace {

// In how many parts a half win and a point are counted.
constexpr double kResolution = search::Tally::kUnit;

Napi::Object objectWith(Napi::Env env, const search::Tally& tally) {
  auto object = Napi::Object::New(env);
  object.Set("visits", tally.visits);
  object.Set("halfWins", static_cast<double>(2 * tally.value));
  object.Set("score", static_cast<double>(tally.score));
  return object;
}

std::vector<Move> movesOn(const Bitboard& points) {
  std::vector<Move> moves;
  points.forEach([&](Point point) { moves.emplace_back(point); });
  return moves;
}

Napi::Object objectWith(Napi::Env env, const Areas& areas) {
  auto object = Napi::Object::New(env);
  object.Set("black", toScript(env, movesOn(areas.black)));
  object.Set("white", toScript(env, movesOn(areas.white)));
  return object;
}

}  // namespace

Napi::Value toScript(Napi::Env env, const Subtree& subtree) {
  auto object = Napi::Object::New(env);
  object.Set("resolution", kResolution);
  object.Set("branches", toScript(env, subtree.branches));
  return object;
}

Napi::Value toScript(Napi::Env env, const Opinion& opinion) {
  const evaluation::Evaluation& evaluation = opinion.evaluation;
  auto policy = Napi::Array::New(env);
  auto ownership = Napi::Array::New(env);
  Bitboard::whole(opinion.size).forEach([&](Point point) {
    const int place = opinion.size.placeOf(point);
    const Napi::Value chance = Napi::Number::New(env, evaluation.policy.points[place]);
    policy.Set(place, opinion.legal.has(point) ? chance : env.Null());
    ownership.Set(place, evaluation.ownership[place]);
  });
  policy.Set(policy.Length(), evaluation.policy.pass);
  auto object = Napi::Object::New(env);
  object.Set("blackWinRate", evaluation.value);
  object.Set("blackLead", evaluation.lead);
  object.Set("ownership", ownership);
  object.Set("policy", policy);
  return object;
}

Napi::Value toScript(Napi::Env env, const device::TrialSums& sums) {
  const device::ScoreSums& total = sums.total;
  auto object = Napi::Object::New(env);
  object.Set("trials", total.trials);
  object.Set("blackWins", total.blackWins);
  object.Set("draws", total.draws);
  object.Set("score", total.score);
  object.Set("scoreSquares", total.scoreSquares);
  std::vector groups(sums.groups.begin(), sums.groups.end());
  groups.resize(std::min<std::size_t>(groups.size(), total.trials));
  object.Set("groups", toScript(env, groups));
  return object;
}

Napi::Value toScript(Napi::Env env, const Trials& trials) {
  auto object = Napi::Object::New(env);
  object.Set("stretches", toScript(env, trials.stretches));
  object.Set("onGpu", static_cast<double>(trials.onDevice));
  return object;
}

Napi::Value toScript(Napi::Env env, const FinishedReading& finished) {
  auto object = Napi::Object::New(env);
  object.Set("trial", static_cast<double>(finished.trial));
  object.Set("isFromGpu", finished.isFromDevice);
  object.Set("winRate", finished.reading.winRate);
  object.Set("lead", finished.reading.lead);
  object.Set("swing", finished.reading.swing);
  return object;
}

Napi::Value toScript(Napi::Env env, const Standoff& standoff) {
  Napi::Object object = objectWith(env, standoff.areas);
  object.Set("walls", toScript(env, movesOn(standoff.walls)));
  return object;
}

Napi::Value toScript(Napi::Env env, const Survey& survey) {
  auto object = Napi::Object::New(env);
  object.Set("certain", objectWith(env, survey.certain));
  object.Set("standoffs", toScript(env, survey.standoffs));
  object.Set("ownership", toScript(env, survey.ownership));
  return object;
}

Napi::Value toScript(Napi::Env env, Move move) {
  if (move.isPass()) return Napi::Number::New(env, kScriptPass);
  return Napi::Number::New(env, move.point().y() * kScriptRowStride + move.point().x());
}

Napi::Value toScript(Napi::Env env, const Board& board) {
  auto object = Napi::Object::New(env);
  object.Set("black", toScript(env, movesOn(board.stones(Color::Black))));
  object.Set("white", toScript(env, movesOn(board.stones(Color::White))));
  object.Set("legal", toScript(env, movesOn(board.legalPoints())));
  return object;
}

Napi::Value toScript(Napi::Env env, const search::Branch<Move>& branch) {
  Napi::Object object = objectWith(env, branch.tally);
  object.Set("parent", branch.parent);
  object.Set("move", toScript(env, branch.move));
  object.Set("prior", branch.prior);
  object.Set("bonus", branch.bonus);
  object.Set("childCount", branch.childCount);
  return object;
}

Napi::Value toScript(Napi::Env env, const search::Candidate<Move>& candidate) {
  Napi::Object object = objectWith(env, candidate.tally);
  object.Set("variation", toScript(env, candidate.variation));
  return object;
}

Napi::Value toScript(Napi::Env env, const AnalysisReport& report) {
  Napi::Object object = objectWith(env, report.total);
  object.Set("resolution", kResolution);
  object.Set("candidates", toScript(env, report.candidates));
  object.Set("branches", toScript(env, report.branches));
  object.Set("ownership", toScript(env, report.ownership));
  object.Set("nextIndex", static_cast<double>(report.nextIndex));
  object.Set("memoryBytes", static_cast<double>(report.memoryBytes));
  return object;
}

Napi::Value toScript(Napi::Env env, const Iteration& iteration) {
  auto object = Napi::Object::New(env);
  object.Set("score", iteration.score);
  object.Set("path", toScript(env, iteration.path));
  object.Set("line", toScript(env, Subtree{iteration.line}));
  object.Set("expanded", iteration.expanded);
  object.Set("playout", toScript(env, iteration.playout));
  return object;
}

Napi::Value toScript(Napi::Env env, const BatchResult& result) {
  auto object = toScript(env, result.report).As<Napi::Object>();
  object.Set("job", static_cast<double>(result.job));
  return object;
}

Napi::Value toScript(Napi::Env env, const solver::DepthDone& done) {
  auto object = Napi::Object::New(env);
  object.Set("depth", done.depth);
  object.Set("seconds", done.seconds);
  return object;
}

Napi::Value toScript(Napi::Env env, const solver::Answer& answer) {
  auto object = Napi::Object::New(env);
  if (answer.winner) object.Set("winner", *answer.winner == Color::Black ? "B" : "W");
  if (answer.move) object.Set("move", toScript(env, *answer.move));
  if (answer.zone) object.Set("zone", toScript(env, *answer.zone));
  object.Set("usesEscape", answer.usesEscape);
  object.Set("isExhausted", answer.isExhausted);
  object.Set("nodes", static_cast<double>(answer.nodes));
  object.Set("depths", toScript(env, answer.depths));
  return object;
}

}  // namespace yomi::addon
