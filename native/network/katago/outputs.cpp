#include "network/katago/outputs.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "numeric/elementary.hpp"

namespace yomi::katago {
namespace {

using evaluation::Evaluation;

// Places among the scores.
constexpr int kLead = 2;
constexpr int kValueVariance = 4;
constexpr int kScoreVariance = 5;

// Beyond any real game. It keeps a search's sums within their range.
constexpr double kLargestLead = 5000;

double checked(double output) {
  if (!std::isfinite(output)) throw std::runtime_error("the network's weights give no numbers");
  return output;
}

Evaluation::Policy chancesOf(const Outputs::Policy& logits, const Bitboard& allowed, BoardSize size,
                             const Turn& turn) {
  const auto logitOf = [&](Point point) { return checked(logits.points[turn.placeOf(point)]); };
  double highest = checked(logits.pass);
  allowed.forEach([&](Point point) { highest = std::max(highest, logitOf(point)); });
  const auto weigh = [&](double logit) {
    return static_cast<float>(numeric::exp(std::max(logit - highest, -60.0)));
  };
  Evaluation::Policy policy{.pass = weigh(logits.pass)};
  float total = policy.pass;
  allowed.forEach(
      [&](Point point) { total += policy.points[size.placeOf(point)] = weigh(logitOf(point)); });
  for (float& chance : policy.points) chance /= total;
  policy.pass /= total;
  return policy;
}

// How far the network expects its own verdict to move in the next few turns.
Evaluation::Doubt doubtOf(const Outputs& outputs, const Model& model) {
  const auto deviation = [&](int place, float multiplier) {
    const double output = std::min(checked(outputs.scores[place]), 1e6);
    const double root = numeric::softplus(output / 2);
    const double variance = model.version >= 14 ? root * root : numeric::softplus(output);
    return static_cast<float>(std::sqrt(variance * multiplier));
  };
  // The network's value runs from -1 to 1.
  return {deviation(kValueVariance, model.multipliers.valueVariance) / 2,
          deviation(kScoreVariance, model.multipliers.scoreVariance)};
}

}  // namespace

Evaluation interpret(const Outputs& outputs, const Model& model, const Position& position,
                     const Turn& turn) {
  const BoardSize size = position.board().size();
  const double forBlack = position.board().toPlay() == Color::Black ? 1 : -1;
  const Bitboard allowed = position.choices().allowed;
  Evaluation evaluation;
  evaluation.policy = chancesOf(outputs.policies[0], allowed, size, turn);
  if (model.hasOptimisticPolicy()) {
    evaluation.optimisticPolicy = chancesOf(outputs.policies[1], allowed, size, turn);
  }
  if (model.foreseesItsErrors()) evaluation.doubt = doubtOf(outputs, model);

  const Rules rules = position.rules();
  const bool mayCycle = rules.ko == KoRule::Simple || rules.scoring == Scoring::Territory;
  const auto logits = std::span(outputs.outcome).first(mayCycle ? 3 : 2);
  const auto weigh = [&](int i) {
    return numeric::exp(checked(logits[i]) - std::ranges::max(logits));
  };
  const double win = weigh(0);
  const double loss = weigh(1);
  const double total = win + loss + (mayCycle ? weigh(2) : 0);
  // A game with no result counts as a draw, with no lead.
  evaluation.value = static_cast<float>((1 + forBlack * (win - loss) / total) / 2);
  const double lead =
      checked(outputs.scores[kLead]) * model.multipliers.lead * (win + loss) / total;
  evaluation.lead = forBlack * std::clamp(lead, -kLargestLead, kLargestLead);
  Bitboard::whole(size).forEach([&](Point point) {
    const double share = numeric::tanh(checked(outputs.ownership[turn.placeOf(point)]));
    evaluation.ownership[size.placeOf(point)] = static_cast<float>(forBlack * share);
  });
  return evaluation;
}

}  // namespace yomi::katago
