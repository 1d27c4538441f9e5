#include "network/katago/inputs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "go/hash.hpp"
#include "go/pass_alive.hpp"
#include "network/katago/history.hpp"
#include "network/katago/ladders.hpp"

namespace yomi::katago {
namespace {

// The gaps are for KataGo's clean-up phases and for play against a weaker side. They stay 0.
namespace plane {
constexpr int kOnBoard = 0;
constexpr int kOwn = 1;
constexpr int kEnemy = 2;
constexpr int kOneLiberty = 3;  // then two and three
constexpr int kBanned = 6;
constexpr int kLastMove = 9;   // then the four before
constexpr int kLaddered = 14;  // then on the two boards before
constexpr int kLadderAtari = 17;
constexpr int kOwnArea = 18;
constexpr int kEnemyArea = 19;
}  // namespace plane

namespace global {
constexpr int kLastWasPass = 0;  // then the four before
constexpr int kKomi = 5;
constexpr int kHasSuperko = 6;
constexpr int kKindOfSuperko = 7;
constexpr int kSuicide = 8;
constexpr int kTerritory = 9;
constexpr int kSekiTax = 10;
constexpr int kGroupTax = 11;
constexpr int kPassEndsPlay = 14;
constexpr int kButton = 17;
constexpr int kKomiParity = 18;
}  // namespace global

using Planes = std::array<Bitboard, Inputs::kPlanes>;

// What the mover gets on top of their area. Under territory rules each stone played costs a point.
float moversKomi(const Position& position) {
  const Board& board = position.board();
  double komi = position.komi();
  if (position.rules().scoring == Scoring::Territory) komi += board.extraBlackStones();
  if (position.buttonTaker()) komi += position.buttonTaker() == Color::White ? 0.5 : -0.5;
  const double most = board.size().points() + 20;
  return static_cast<float>(std::clamp(board.toPlay() == Color::White ? komi : -komi, -most, most));
}

// Area scores come in steps of two. This wave rises through the komis that allow a draw.
float komiParity(float komi, BoardSize size) {
  const float shifted = komi - static_cast<float>(size.points() % 2);
  const float aboveDraw = shifted - 2 * std::floor(shifted / 2);
  if (aboveDraw < 0.5F) return aboveDraw;
  return aboveDraw < 1.5F ? 1 - aboveDraw : aboveDraw - 2;
}

void markStones(const Board& board, Planes& planes) {
  planes[plane::kOnBoard] = Bitboard::whole(board.size());
  planes[plane::kOwn] = board.own();
  planes[plane::kEnemy] = board.enemy();
  const Bitboard empty = board.emptyPoints();
  for (const Bitboard& stones : {board.own(), board.enemy()}) {
    stones.forEachPart([&](const Bitboard& chain, Point /*first*/) {
      const int liberties = (chain.adjacent() & empty).count();
      if (liberties > 3) return;
      Bitboard& marked = planes[plane::kOneLiberty + liberties - 1];
      marked = marked | chain;
    });
  }
}

void markHistory(const History& history, Planes& planes) {
  for (int ago = 0; ago < history.moveCount; ++ago) {
    if (!history.moves[ago].isPass())
      planes[plane::kLastMove + ago].add(history.moves[ago].point());
  }
  for (std::size_t ago = 0; ago < history.boards.size(); ++ago) {
    const Ladders ladders = laddersOn(*history.boards[ago]);
    planes[plane::kLaddered + ago] = ladders.caught;
    if (ago == 0) planes[plane::kLadderAtari] = ladders.ataris;
  }
}

void markAreas(const Board& board, Rules rules, bool assumesSuicide, Planes& planes) {
  if (rules.scoring == Scoring::Territory) return;
  Areas areas = areasByBenson(board, rules.allowsSuicide || assumesSuicide);
  if (rules.tax != Tax::None) {
    const Areas untaxed = independentAreas(board, areas);
    areas = {untaxed.black | (areas.black & board.stones(Color::Black)),
             untaxed.white | (areas.white & board.stones(Color::White))};
  }
  const bool isBlack = board.toPlay() == Color::Black;
  planes[plane::kOwnArea] = isBlack ? areas.black : areas.white;
  planes[plane::kEnemyArea] = isBlack ? areas.white : areas.black;
}

std::array<float, Inputs::kGlobals> globalsOf(const Position& position, const History& history) {
  const Rules rules = position.rules();
  const float komi = moversKomi(position);
  std::array<float, Inputs::kGlobals> globals{};
  const auto set = [&](int place, bool isTrue) { globals[place] = isTrue ? 1 : 0; };
  for (int ago = 0; ago < history.moveCount; ++ago) {
    set(global::kLastWasPass + ago, history.moves[ago].isPass());
  }
  globals[global::kKomi] = komi / 20;
  if (rules.ko != KoRule::Simple) {
    globals[global::kHasSuperko] = 1;
    globals[global::kKindOfSuperko] = rules.ko == KoRule::Positional ? 0.5F : -0.5F;
  }
  set(global::kSuicide, rules.allowsSuicide);
  set(global::kTerritory, rules.scoring == Scoring::Territory);
  set(global::kSekiTax, rules.tax != Tax::None);
  set(global::kGroupTax, rules.tax == Tax::InSekiAndTwoPerGroup);
  set(global::kPassEndsPlay, history.wouldPassEndPlay);
  set(global::kButton, rules.hasButton && !position.buttonTaker());
  if (rules.scoring == Scoring::Area) {
    globals[global::kKomiParity] = komiParity(komi, position.board().size());
  }
  return globals;
}

}  // namespace

Inputs inputsOf(const Position& position, const Turn& turn, bool assumesSuicide) {
  const History history(position);
  Planes planes{};
  markStones(position.board(), planes);
  planes[plane::kBanned] = position.choices().banned;
  markHistory(history, planes);
  markAreas(position.board(), position.rules(), assumesSuicide, planes);

  Inputs inputs{.globals = globalsOf(position, history)};
  for (int i = 0; i < Inputs::kPlanes; ++i) {
    planes[i].forEach([&](Point point) { inputs.points[turn.placeOf(point)] |= 1U << i; });
  }
  return inputs;
}

std::uint64_t inputsKey(const Position& position) {
  const History history(position);
  const Board& board = position.board();
  auto key = static_cast<std::uint64_t>(board.toPlay());
  const auto add = [&](std::uint64_t value) { key = extendHash(key, value); };
  add(board.size().width);
  add(board.size().height);
  for (const Board* shown : history.boards) {
    add(shown->hash());
    add(shown->ko() ? shown->ko()->index() + 1 : 0);
  }
  add(history.moveCount);
  for (const Move move : history.moves) add(move.index());
  for (const float value : globalsOf(position, history)) add(std::bit_cast<std::uint32_t>(value));
  position.choices().banned.forEach([&](Point point) { add(point.index()); });
  return key;
}

}  // namespace yomi::katago
