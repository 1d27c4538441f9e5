#include "tests/solver/reference_solver.hpp"

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "go/area.hpp"

namespace yomi::reference {
namespace {

using solver::life::Stakes;

constexpr int kNoKo = -1;

// 'X', 'O' or '.' for each point, row by row.
struct Situation {
  std::string points;
  Color toPlay;
  int ko;
  std::set<int> survivors;
  int level;  // of the ko threats, as a question has it
  bool hasPursuerPassed;

  auto parts() const { return std::tie(points, toPlay, ko, survivors, level, hasPursuerPassed); }
  bool operator<(const Situation& other) const { return parts() < other.parts(); }

  std::optional<Color> koMaster() const {
    if (level == 0) return std::nullopt;
    return level > 0 ? Color::White : Color::Black;
  }
};

char symbolOf(Color color) { return color == Color::Black ? 'X' : 'O'; }

class Pursuit {
 public:
  // Without stakes, it is about linking the targets.
  Pursuit(const solver::Problem& problem, const std::optional<Stakes>& stakes, int level)
      : problem_(problem), stakes_(stakes), size_(problem.board.size()) {
    const Board& board = problem.board;
    start_ = {std::string(size_.points(), '.'), board.toPlay(), kNoKo, {}, level, false};
    if (stakes)
      stakes->group.forEach([&](Point stone) { start_.survivors.insert(size_.placeOf(stone)); });
    if (board.ko()) start_.ko = size_.placeOf(*board.ko());
    for (const Color color : {Color::Black, Color::White}) {
      board.stones(color).forEach(
          [&](Point stone) { start_.points[size_.placeOf(stone)] = symbolOf(color); });
    }
    wall_ = (board.own() | board.enemy()) - problem.region;
    for (const Point target : problem.targets) wall_ = wall_ - chainAt(start_, target);
  }

  const Situation& start() const { return start_; }
  Color pursuer() const { return stakes_ ? opponent(problem_.owner) : problem_.owner; }

  std::optional<Color> winnerIfOver(const Situation& now) const {
    if (stakes_) {
      return std::ssize(now.survivors) < stakes_->enough ? std::optional(pursuer()) : std::nullopt;
    }
    for (const Point target : problem_.targets) {
      if (now.points[size_.placeOf(target)] == '.') return opponent(problem_.owner);
    }
    const bool isLinked = chainAt(now, problem_.targets[0]).has(problem_.targets[1]);
    return isLinked ? std::optional(problem_.owner) : std::nullopt;
  }

  std::vector<Situation> successors(const Situation& now) const {
    std::vector<Situation> found{afterPass(now)};
    problem_.region.forEach([&](Point point) {
      if (const auto next = after(now, point)) found.push_back(*next);
    });
    return found;
  }

 private:
  Situation afterPass(const Situation& now) const {
    const bool isBanned = now.ko != kNoKo && now.toPlay != now.koMaster();
    const bool threatsLapse = (std::abs(now.level) == 1 && isBanned) || now.hasPursuerPassed;
    const bool mayEndGame = stakes_ && stakes_->threatsEndWithGame && now.toPlay == pursuer() &&
                            now.koMaster() == problem_.owner;
    return {now.points,    opponent(now.toPlay),         kNoKo,
            now.survivors, threatsLapse ? 0 : now.level, mayEndGame};
  }

  Bitboard chainAt(const Situation& now, Point stone) const {
    Bitboard alike;
    Bitboard::whole(size_).forEach([&](Point point) {
      if (now.points[size_.placeOf(point)] == now.points[size_.placeOf(stone)]) alike.add(point);
    });
    Bitboard seed;
    seed.add(stone);
    return seed.floodWithin(alike);
  }

  bool breathes(const Situation& now, Point stone) const {
    const Bitboard chain = chainAt(now, stone);
    const bool isOwners = now.points[size_.placeOf(stone)] == symbolOf(problem_.owner);
    bool found = (chain & wall_).any();
    chain.forEach([&](Point point) {
      const bool isShutIn = isOwners && problem_.deadEnds.has(point);
      size_.forEachNeighbour(point, [&](Point next) {
        found |= now.points[size_.placeOf(next)] == '.' && (problem_.region.has(next) || !isShutIn);
      });
    });
    return found;
  }

  std::optional<Situation> after(const Situation& now, Point point) const {
    const int place = size_.placeOf(point);
    if (now.points[place] != '.' || (place == now.ko && now.toPlay != now.koMaster()))
      return std::nullopt;
    Situation next{now.points, opponent(now.toPlay), kNoKo, now.survivors, now.level, false};
    next.points[place] = symbolOf(now.toPlay);
    const bool wasShort = !breathes(next, point) && chainAt(next, point).count() == 1;
    std::vector<int> captured;
    size_.forEachNeighbour(point, [&](Point other) {
      if (next.points[size_.placeOf(other)] != symbolOf(next.toPlay) || breathes(next, other))
        return;
      chainAt(next, other).forEach([&](Point stone) {
        captured.push_back(size_.placeOf(stone));
        next.points[captured.back()] = '.';
        next.survivors.erase(captured.back());
      });
    });
    if (captured.empty() && !breathes(next, point)) return std::nullopt;
    if (wasShort && captured.size() == 1) next.ko = captured.front();
    return next;
  }

  const solver::Problem& problem_;
  std::optional<Stakes> stakes_;
  BoardSize size_;
  Situation start_;
  Bitboard wall_;
};

struct Edge {
  int to;
  bool takesThreat;
};

struct Vertex {
  Color toPlay;
  std::optional<Color> winner;
  std::vector<Edge> edges;
};

// Every position that can arise, the start first.
std::vector<Vertex> graphOf(const Pursuit& game) {
  std::vector<Situation> situations{game.start()};
  std::map<Situation, int> numbers{{game.start(), 0}};
  std::vector<Vertex> graph;
  while (graph.size() < situations.size()) {
    const Situation now = situations[graph.size()];
    Vertex& vertex = graph.emplace_back(Vertex{now.toPlay, game.winnerIfOver(now), {}});
    if (vertex.winner) continue;
    for (const Situation& next : game.successors(now)) {
      const auto [entry, isNew] = numbers.try_emplace(next, situations.size());
      if (isNew) situations.push_back(next);
      vertex.edges.push_back({entry->second, now.ko != kNoKo && next.points[now.ko] != '.'});
    }
  }
  return graph;
}

struct ScoreGame {
  struct Moment {
    std::uint64_t stones;
    Color toPlay;
    std::optional<Point> ko;
    int passes;
    bool operator==(const Moment&) const = default;
  };

  // As many as a small stack holds.
  static constexpr std::size_t kMostMoves = 400;

  int threshold;
  int nodesLeft;
  std::vector<Moment> history;

  // Whether the side to play wins. A repetition is a win, since the move to it was illegal.
  bool wins(const Board& board, int passes) {
    if (passes == 2) {
      const int score =
          Areas::of(board.size(), board.stones(Color::Black), board.stones(Color::White)).score();
      return (score >= threshold) == (board.toPlay() == Color::Black);
    }
    const Moment now{board.hash(), board.toPlay(), board.ko(), passes};
    if (history.size() > kMostMoves) nodesLeft = 0;
    if (--nodesLeft < 0 || std::ranges::find(history, now) != history.end()) return true;
    history.push_back(now);
    const auto winsBy = [&](Move move) {
      Board next = board;
      next.play(move);
      return nodesLeft >= 0 && !wins(next, move.isPass() ? passes + 1 : 0);
    };
    bool found = winsBy(Move::pass());
    board.legalPoints().forEach([&](Point point) { found = found || winsBy(Move(point)); });
    history.pop_back();
    return found;
  }
};

Color winnerOf(const Pursuit& game) {
  const std::optional<Color> koMaster = game.start().koMaster();
  const std::vector<Vertex> graph = graphOf(game);
  // A ko threat by the other side is progress for the pursuer, as long as it is still winning after
  // it. So start by assuming that it always is, and repeat until the assumption holds.
  std::vector<bool> assumed(graph.size(), true);
  for (;;) {
    std::vector<bool> isWon(graph.size(), false);
    const auto wins = [&](const Edge& edge) -> bool {
      return edge.takesThreat && koMaster != game.pursuer() ? assumed[edge.to] : isWon[edge.to];
    };
    for (std::vector<bool> before; std::exchange(before, isWon) != isWon;) {
      for (std::size_t i = graph.size(); i-- > 0;) {
        const auto& [toPlay, winner, edges] = graph[i];
        const bool isForced = toPlay == game.pursuer() ? std::ranges::any_of(edges, wins)
                                                       : std::ranges::all_of(edges, wins);
        isWon[i] = winner ? winner == game.pursuer() : isForced;
      }
    }
    if (isWon == assumed) return isWon.front() ? game.pursuer() : opponent(game.pursuer());
    assumed = isWon;
  }
}

}  // namespace

Color winnerOfLink(const solver::Problem& problem, int level) {
  return winnerOf({problem, std::nullopt, level > 0 ? 2 : -2});
}

Color winnerOfLife(const solver::Problem& problem, const Stakes& stakes, int level) {
  return winnerOf({problem, stakes, level});
}

std::optional<Color> winnerOfScore(const Board& board, int threshold, int mostNodes) {
  ScoreGame game{threshold, mostNodes, {}};
  const bool moverWins = game.wins(board, 0);
  if (game.nodesLeft < 0) return std::nullopt;
  return moverWins ? board.toPlay() : opponent(board.toPlay());
}

}  // namespace yomi::reference
