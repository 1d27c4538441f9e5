#include "solver/life/sight.hpp"

#include <algorithm>

namespace yomi::solver::life {
namespace {

// Those that count liberties are followed by codes for two, three and so on.
enum Code : std::uint8_t {
  kOffBoard,
  kOutside,
  kWall,
  kRootedDefender,
  kLinkedToWall,
  kAttackerInAtari,
  kSurvivorInAtari = kAttackerInAtari + 3,
  kDefenderInAtari = kSurvivorInAtari + 4,
  kEmpty = kDefenderInAtari + 3,
  kEmptyInReach,
  kGate,
  kGateInReach,
  kExit,
  kKo,
  kEye,  // followed by those that lack one stone, two and so on
  kIntruderInAtari = kEye + 5,
};
static_assert(kIntruderInAtari + 3 <= kCodes);

constexpr int kFixedCodes = kRootedDefender + 1;
constexpr int kMostLacking = 4;

std::uint8_t capped(int count) { return static_cast<std::uint8_t>(std::min(count, kCodes - 1)); }
int bitAt(Cells cells, Step cell) { return static_cast<int>((cells >> cell) & 1); }

// The codes of one position.
class Survey {
 public:
  Survey(const Game& game, const Situation& now, const Siege& siege)
      : game_(game),
        arena_(game.arena()),
        now_(now),
        siege_(siege),
        defenders_(now.state.stones(game.defender())),
        attackers_(now.state.stones(game.attacker())),
        empty_(now.state.empty(arena_)),
        space_(siege.eyeSpace() & ~defenders_) {
    for (int code = 0; code < kFixedCodes; ++code) codes_[kMostCells + code] = code;
    surveyEmpty();
    surveyPlaces();
    surveyChains(game.attacker());
    surveyChains(game.defender());
  }

  std::uint8_t codeOf(int source) const { return codes_[source]; }
  // How near the cell is to the group, and the size of the eye space that it is in.
  std::uint8_t placeOf(Step cell) const { return places_[cell]; }

  // What a stone at `cell` would capture, and the liberties that it would have.
  std::uint8_t prospectOf(Color color, Step cell) const {
    const Prospects& own = prospects_[static_cast<int>(color)];
    const Cells gained = arena_.neighbours(cell) & (empty_ | own.captives[cell]);
    const int liberties = countOf((own.liberties[cell] | gained) & ~only(cell));
    const int captives = own.captives[cell] == 0 ? 0 : std::min(countOf(own.captives[cell]), 3);
    return 6 * captives + (bitAt(own.rooted, cell) != 0 ? 5 : std::min(liberties, 4));
  }

  std::array<std::uint8_t, kWholeInputs> whole() const {
    const State& state = now_.state;
    const bool isOpen = (siege_.reach() & arena_.rooted(game_.defender())) != 0;
    const bool isWhole = (now_.survivors & ~arena_.flood(lowest(now_.survivors), defenders_)) == 0;
    return {
        capped(4 * static_cast<int>(now_.threats) + (state.ko != kNoStep ? 2 : 0) + state.passes),
        capped(isOpen ? kCodes : std::min(countOf(space_), kCodes - 2)),
        capped(countOf(space_ & attackers_)),
        capped(fewestSpareLiberties_),
        codeOfEyes(),
        capped((isWhole ? 16 : 0) + 4 * std::min(closedSpaces_, 3) + std::min(openSpaces_, 3))};
  }

 private:
  struct Prospects {
    std::array<Cells, kMostCells> liberties{};
    std::array<Cells, kMostCells> captives{};
    Cells rooted = 0;
  };

  void paint(Cells cells, int code) {
    forEachCell(cells, [&](Step cell) { codes_[cell] = static_cast<std::uint8_t>(code); });
  }

  // The stones that the defender lacks for an eye at `cell`, roughly.
  int lackingAt(Step cell) const {
    const Cells sides = arena_.neighbours(cell);
    const Cells corners = arena_.diagonals(cell) & ~defenders_ & (attackers_ | ~space_);
    const int looseCorners = std::max(countOf(corners) + arena_.closedCorners(cell) - 1, 0);
    return std::min(countOf(sides & ~defenders_) + countOf(sides & attackers_) + looseCorners,
                    kMostLacking);
  }

  void surveyEmpty() {
    forEachCell(empty_, [&](Step cell) {
      codes_[cell] = kEmpty + bitAt(siege_.reach(), cell) + 2 * bitAt(siege_.touchesWall(), cell);
    });
    forEachCell(space_, [&](Step cell) {
      const int lack = lackingAt(cell);
      codes_[cell] = kEye + lack;
      byLack_[std::min(lack + bitAt(attackers_, cell), kMostLacking)] |= only(cell);
    });
    paint(empty_ & arena_.rooted(game_.defender()), kExit);
    if (now_.state.ko != kNoStep) codes_[now_.state.ko] = kKo;
  }

  void surveyPlaces() {
    Cells near = arena_.flood(now_.survivors, defenders_);
    for (int distance = 0; distance < 3; ++distance) {
      near |= arena_.beside(near) & ~siege_.wall();
      forEachCell(near & empty_, [&](Step cell) { ++places_[cell]; });
    }
    for (Cells left = space_; left != 0;) {
      const Cells part = arena_.flood(lowest(left), left);
      const int size = std::min(countOf(part), 7);
      left &= ~part;
      ++((arena_.beside(part) & ~part & ~defenders_) == 0 ? closedSpaces_ : openSpaces_);
      forEachCell(part, [&](Step cell) { places_[cell] += 4 * size; });
    }
  }

  int codeOfChain(Cells chain, int spareLiberties) const {
    if ((chain & now_.survivors) != 0) return kSurvivorInAtari + std::min(spareLiberties, 3);
    if ((chain & siege_.wall()) != 0) return kLinkedToWall;
    const int attackersCode = (chain & space_) != 0 ? kIntruderInAtari : kAttackerInAtari;
    return ((chain & attackers_) != 0 ? attackersCode : kDefenderInAtari) +
           std::min(spareLiberties, 2);
  }

  void surveyChains(Color color) {
    Prospects& own = prospects_[static_cast<int>(color)];
    Prospects& enemys = prospects_[static_cast<int>(opponent(color))];
    const Cells stones = now_.state.stones(color);
    const Cells rooted = arena_.flood(stones & arena_.rooted(color), stones);
    own.rooted = arena_.rooted(color) | arena_.beside(rooted);
    paint(rooted, color == game_.attacker() ? kWall : kRootedDefender);
    for (Cells left = stones & ~rooted; left != 0;) {
      const Cells chain = arena_.flood(lowest(left), stones);
      const Cells liberties = arena_.beside(chain) & empty_;
      const int spare = countOf(liberties) - 1;
      left &= ~chain;
      paint(chain, codeOfChain(chain, spare));
      forEachCell(liberties, [&](Step cell) { own.liberties[cell] |= liberties; });
      if (spare == 0) enemys.captives[std::countr_zero(liberties)] |= chain;
      if ((chain & now_.survivors) != 0)
        fewestSpareLiberties_ = std::min(fewestSpareLiberties_, spare);
    }
  }

  // What the two likeliest eyes lack.
  std::uint8_t codeOfEyes() const {
    int code = 0;
    Cells taken = 0;
    for (int eye = 0; eye < 2; ++eye) {
      int lack = 0;
      while (lack < kMostLacking && (byLack_[lack] & ~taken) == 0) ++lack;
      const Cells cell = lowest(byLack_[lack] & ~taken);
      taken = cell | arena_.beside(cell);
      code = code * (kMostLacking + 1) + lack;
    }
    return static_cast<std::uint8_t>(code);
  }

  const Game& game_;
  const Arena& arena_;
  const Situation& now_;
  const Siege& siege_;
  Cells defenders_;
  Cells attackers_;
  Cells empty_;
  Cells space_;
  std::array<std::uint8_t, kMostCells + kFixedCodes> codes_{};
  std::array<std::uint8_t, kMostCells> places_{};
  std::array<Cells, kMostLacking + 1> byLack_{};
  std::array<Prospects, 2> prospects_{};
  int closedSpaces_ = 0;
  int openSpaces_ = 0;
  int fewestSpareLiberties_ = kCodes;
};

}  // namespace

Lookout::Lookout(const Game& game, const Problem& problem) : game_(game) {
  const Arena& arena = game.arena();
  const auto sourceOf = [&](int x, int y) -> int {
    if (!problem.board.size().contains(x, y)) return kMostCells + kOffBoard;
    if (const Cells cell = arena.cellsOf(Bitboard::of({x, y}))) return std::countr_zero(cell);
    if (problem.board.stones(game.attacker()).has({x, y})) return kMostCells + kWall;
    return kMostCells + (problem.board.emptyPoints().has({x, y}) ? kOutside : kRootedDefender);
  };
  for (auto& places : places_) places.fill(kWindow);
  places_[kPass].fill(kWindow + 1);
  places_[kNoStep].fill(kWindow + 2);
  forEachCell(arena.playable(), [&](Step cell) {
    const Point centre = arena.moveOf(cell).point();
    std::uint8_t place = 0;
    for (int dy = -2; dy <= 2; ++dy) {
      for (int dx = -2; dx <= 2; ++dx) {
        if (std::abs(dx * dy) == 4) continue;
        const int source = sourceOf(centre.x() + dx, centre.y() + dy);
        if (source < kMostCells) places_[source][cell] = place;
        windows_[cell][place++] = static_cast<std::uint8_t>(source);
      }
    }
  });
}

void Lookout::look(const Situation& now, const Siege& siege, Step last, Sight& sight) const {
  const Survey survey(game_, now, siege);
  sight.isDefendersTurn = now.state.toPlay == game_.defender();
  sight.whole = survey.whole();
  int count = 0;
  forEachCell(now.state.empty(game_.arena()) & game_.arena().playable(), [&](Step cell) {
    const auto window = windows_[cell];
    std::array<std::uint8_t, kCellInputs> row;
    for (int i = 0; i < kWindow; ++i) row[i] = survey.codeOf(window[i]);
    row[kWindow] = places_[last][cell];
    row[kWindow + 1] = survey.prospectOf(game_.attacker(), cell);
    row[kWindow + 2] = survey.prospectOf(game_.defender(), cell);
    row[kWindow + 3] = survey.placeOf(cell);
    sight.rows[count] = row;
    sight.cells[count++] = cell;
  });
  sight.count = count;
}

}  // namespace yomi::solver::life
