#include "network/opinion.hpp"

#include <algorithm>
#include <cmath>

namespace yomi::network {
namespace {

// As in training/model.py.
constexpr float kCorrection = 0.1F;
constexpr float kLeastVariance = 0.04F;

// Within 0.1% of e^x. The maths library's would differ between machines.
float exponential(float x) {
  const float small = std::clamp(x, -30.0F, 30.0F) / 256;
  float power = 1 + small * (1 + small * (0.5F + small * (1.0F / 6 + small / 24)));
  for (int squarings = 0; squarings < 8; ++squarings) power *= power;
  return power;
}

float sigmoid(float x) { return 1 / (1 + exponential(-x)); }

void readPolicy(const Outputs& outputs, const Board& board, const Turn& turn, Opinion& opinion) {
  const Bitboard legal = board.legalPoints();
  const auto logitOf = [&](Point point) { return outputs.points[turn.placeOf(point)][0]; };
  float highest = outputs.board[0];
  legal.forEach([&](Point point) { highest = std::max(highest, logitOf(point)); });
  float total = opinion.pass = exponential(outputs.board[0] - highest);
  legal.forEach([&](Point point) {
    total += opinion.policy[board.size().placeOf(point)] = exponential(logitOf(point) - highest);
  });
  for (float& share : opinion.policy) share /= total;
  opinion.pass /= total;
}

void readScore(const Outputs& outputs, const Board& board, const Turn& turn, Opinion& opinion) {
  const float forBlack = board.toPlay() == Color::Black ? 1 : -1;
  float score = outputs.board[1];
  float variance = kLeastVariance;
  Bitboard::whole(board.size()).forEach([&](Point point) {
    const auto& [policy, ownership, correction, doubt] = outputs.points[turn.placeOf(point)];
    const float share = 2 * sigmoid(ownership) - 1;
    opinion.ownership[board.size().placeOf(point)] = forBlack * share;
    score += share + kCorrection * correction;
    variance += doubt * doubt;
  });
  const auto points = static_cast<float>(board.size().points());
  opinion.score = forBlack * std::clamp(score, -points, points);
  opinion.spread = std::sqrt(variance);
}

}  // namespace

float Opinion::blackWinRate(double komi) const {
  return sigmoid((score - static_cast<float>(komi)) / spread);
}

Features featuresOf(const Board& board, const Turn& turn) {
  const Features upright = featuresOf(board);
  Features turned;
  Bitboard::whole(board.size()).forEach([&](Point point) {
    turned[turn.placeOf(point)] = upright[board.size().placeOf(point)];
  });
  return turned;
}

Opinion opinionFrom(const Outputs& outputs, const Board& board, const Turn& turn) {
  Opinion opinion{};
  readPolicy(outputs, board, turn, opinion);
  readScore(outputs, board, turn, opinion);
  return opinion;
}

Opinion opinionOf(const Weights& weights, const Board& board, int symmetry,
                  const TowerKernel& kernel) {
  const Turn turn(board.size(), symmetry);
  Outputs outputs;
  kernel.run(weights, turn.size(), featuresOf(board, turn), outputs);
  return opinionFrom(outputs, board, turn);
}

}  // namespace yomi::network
