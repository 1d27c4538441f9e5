#include "trial/network_search.hpp"

#include <algorithm>
#include <cmath>

#include "go/hash.hpp"
#include "trial/count.hpp"

namespace yomi {
namespace {

constexpr std::size_t kMostOptions = 24;

// In points, as is all that selection weighs.
constexpr double kWorthOfAWin = 16;
constexpr double kFirstPlayPenalty = 0.8;
constexpr double kLeastExploration = 2;
constexpr double kExplorationPerSwing = 3;

// A node's swing starts from this, which counts for so many visits.
constexpr double kUsualSwing = 2;
constexpr double kUsualVisits = 2;

std::int32_t inParts(double value, int parts) {
  return static_cast<std::int32_t>(std::floor(value * parts + 0.5));
}

// With every stone alive.
double countedLead(const Position& position) {
  const Board& board = position.board();
  const Areas areas =
      Areas::of(board.size(), board.stones(Color::Black), board.stones(Color::White));
  const std::optional<Color> taker = position.buttonTaker();
  const double button = taker ? (taker == Color::Black ? 0.5 : -0.5) : 0;
  return countOf(board, areas, position.rules()) + button - position.komi();
}

}  // namespace

NetworkSearch::NetworkSearch(const Position& start, std::uint64_t seed, int index)
    : start_(&start), salt_(extendHash(seed, index)), visits_(visitsOf(index)) {}

std::optional<Reading> NetworkSearch::advance(const Network& network, const Slice& slice) {
  while (nodes_.empty() || nodes_.front().visits < visits_) {
    if (slice.isOver()) return std::nullopt;
    visit(network);
  }
  const Belief root = nodes_.front().mean();
  return Reading{inParts(root.winRate, Reading::kPartsOfAWin),
                 inParts(root.lead, Reading::kPartsOfAPoint),
                 inParts(std::sqrt(root.variance()), Reading::kPartsOfAPoint)};
}

NetworkSearch::Belief NetworkSearch::Node::mean() const {
  return {sum.winRate / visits, sum.lead / visits, sum.leadSquared / visits};
}

double NetworkSearch::Belief::variance() const { return std::max(leadSquared - lead * lead, 0.0); }

// PUCT, which explores more where the leads scatter. Of the untried options, only the likeliest can
// be chosen.
std::size_t NetworkSearch::choose(const Node& node, Color mover) {
  const auto worthOf = [&](const Node& each) {
    const Belief mean = each.mean();
    const double forBlack = mean.lead + kWorthOfAWin * mean.winRate;
    return mover == Color::Black ? forBlack : -forBlack;
  };
  const double swing =
      std::sqrt((kUsualVisits * kUsualSwing * kUsualSwing + node.visits * node.mean().variance()) /
                (node.visits + 1));
  const double exploration =
      (kLeastExploration + kExplorationPerSwing * swing) * std::sqrt(node.visits - 1);
  std::size_t best = 0;
  double bestUrgency = 0;
  double triedPrior = 0;
  for (std::size_t i = 0; i < std::min(node.children.size() + 1, node.options.size()); ++i) {
    const double prior = node.options[i].prior;
    const double urgency =
        i < node.children.size()
            ? worthOf(*node.children[i]) + exploration * prior / (1 + node.children[i]->visits)
            : worthOf(node) - kFirstPlayPenalty * std::sqrt(triedPrior) + exploration * prior;
    triedPrior += prior;
    if (i > 0 && urgency <= bestUrgency) continue;
    best = i;
    bestUrgency = urgency;
  }
  return best;
}

NetworkSearch::Node NetworkSearch::judge(const Position& position, const Network& network) const {
  const Board& board = position.board();
  const bool isOver = position.passesInARow() >= 2;
  Node node;
  if (isOver && !position.rules().isFriendly) {
    const double lead = countedLead(position);
    node.own = {lead == 0 ? 0.5 : static_cast<double>(lead > 0), lead, lead * lead};
    return node;
  }

  // A network that saw the last two passes would count the dead stones as alive.
  const auto symmetry = static_cast<int>(extendHash(board.hash(), salt_) % evaluation::kSymmetries);
  const evaluation::Evaluation opinion =
      network(isOver ? position.withoutPast() : position, symmetry);
  node.own = {opinion.value, opinion.lead, opinion.lead * opinion.lead};
  if (isOver) return node;

  std::vector<Option> options{{Move::pass(), opinion.policy.pass}};
  position.choices().allowed.forEach([&](Point point) {
    options.push_back({Move(point), opinion.policy.points[board.size().placeOf(point)]});
  });
  node.options.resize(std::min(options.size(), kMostOptions));
  std::ranges::partial_sort_copy(options, node.options, [](const Option& a, const Option& b) {
    return a.prior != b.prior ? a.prior > b.prior : a.move.index() < b.move.index();
  });
  return node;
}

void NetworkSearch::visit(const Network& network) {
  if (nodes_.empty()) nodes_.push_back(judge(*start_, network));
  std::vector<Node*> path{&nodes_.front()};
  std::deque<Position> line;  // each refers to the one before
  for (const Position* position = start_;
       path.back()->visits > 0 && !path.back()->options.empty();) {
    Node& node = *path.back();
    const std::size_t choice = choose(node, position->board().toPlay());
    position = &line.emplace_back(position->after(node.options[choice].move));
    if (choice == node.children.size()) {
      node.children.push_back(&nodes_.emplace_back(judge(*position, network)));
    }
    path.push_back(node.children[choice]);
  }

  const Belief leaf = path.back()->own;
  for (Node* node : path) {
    node->sum.winRate += leaf.winRate;
    node->sum.lead += leaf.lead;
    node->sum.leadSquared += leaf.leadSquared;
    ++node->visits;
  }
}

}  // namespace yomi
