#include "addon/arguments.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "addon/networks.hpp"

namespace yomi::addon {
namespace {

constexpr std::int64_t kMaxSafeInteger = (std::int64_t{1} << 53) - 1;
constexpr std::int64_t kMaxThreads = 1024;
constexpr double kMaxKomi = 1e6;
constexpr double kMaxScore = 2000;
constexpr std::int64_t kMaxTrialsPerRange = 1 << 28;

Move readMove(const Argument& move, BoardSize size) {
  const auto code = static_cast<int>(move.integer(kScriptPass, INT16_MAX));
  if (code == kScriptPass) return Move::pass();
  const int x = code % kScriptRowStride;
  const int y = code / kScriptRowStride;
  if (!size.contains(x, y)) move.reject("a move on the board");
  return Move(Point(x, y));
}

Point readPoint(const Argument& point, BoardSize size) {
  const Move move = readMove(point, size);
  if (move.isPass()) point.reject("a point");
  return move.point();
}

Bitboard readPoints(const Argument& points, BoardSize size) {
  Bitboard set;
  for (const Argument& point : points.items()) set.add(readPoint(point, size));
  return set;
}

template <class Value>
Value readChoice(const Argument& choice,
                 std::initializer_list<std::pair<const char*, Value>> options) {
  std::string names;
  for (const auto& [name, value] : options) {
    if (choice.text() == name) return value;
    names += std::string(" ") + name;
  }
  choice.reject("one of" + names);
}

int readThreads(const Argument& threads) {
  return static_cast<int>(threads.integer(1, kMaxThreads));
}

Color readColor(const Argument& color) {
  return readChoice<Color>(color, {{"B", Color::Black}, {"W", Color::White}});
}

Policy readPolicy(const Argument& name) {
  return readChoice<Policy>(name, {{"light", Policy::Light}, {"tactical", Policy::Tactical}});
}

Rules readRules(const Argument& rules) {
  if (rules.isAbsent()) return {};
  return {readChoice<Scoring>(rules["scoring"],
                              {{"area", Scoring::Area}, {"territory", Scoring::Territory}}),
          readChoice<KoRule>(rules["ko"], {{"simple", KoRule::Simple},
                                           {"positional", KoRule::Positional},
                                           {"situational", KoRule::Situational}}),
          readChoice<Tax>(
              rules["tax"],
              {{"none", Tax::None}, {"seki", Tax::InSeki}, {"all", Tax::InSekiAndTwoPerGroup}}),
          rules["allowsSuicide"].boolean(),
          rules["hasButton"].boolean(),
          rules["isFriendly"].boolean()};
}

SavedLine readSavedLine(const Argument& line, BoardSize size) {
  return {readMoves(line["moves"], size),
          search::Tally::ofMeans(readVisits(line["visits"]), line["winRate"].number(0, 1),
                                 line["meanScore"].number(-kMaxScore, kMaxScore))};
}

device::Placement readPlacement(const Argument& name, Equipment equipment) {
  return readChoice<device::Placement>(name, {{"cpu", {}},
                                              {"cuda", {equipment.accelerator, false}},
                                              {"hybrid", {equipment.accelerator, true}}});
}

AnalysisOptions readOptions(const Argument& options, Equipment equipment) {
  using search::Parallelism;
  AnalysisOptions read{
      readPolicy(options["policy"]),
      readChoice<Parallelism>(options["parallel"], {{"tree", Parallelism::Tree},
                                                    {"root", Parallelism::Root},
                                                    {"leaf", Parallelism::Leaf},
                                                    {"block", Parallelism::Block},
                                                    {"reproducible", Parallelism::Reproducible}}),
      options["textbook"].boolean(),
      readThreads(options["threads"]),
      static_cast<std::size_t>(options["memoryMegabytes"].integer(1, 1 << 20)) << 20,
      static_cast<std::uint64_t>(options["seed"].integer(0, kMaxSafeInteger)),
      nullptr,
      readPlacement(options["device"], equipment)};
  if (options["network"].boolean()) {
    if (read.parallelism == Parallelism::Block)
      options["network"].reject("false where blocks are played");
    read.network = equipment.networks.find(options["model"]).on(std::exchange(read.placement, {}));
  }
  if (read.parallelism == Parallelism::Reproducible && read.placement.accelerator != nullptr) {
    options["device"].reject("cpu for a reproducible search by playouts");
  }
  return read;
}

template <class AnyKernel>
const AnyKernel& readKernel(const Argument& name, const std::vector<AnyKernel>& supported) {
  if (name.isAbsent()) return supported.front();
  const auto found = std::ranges::find(supported, name.text(), &AnyKernel::name);
  if (found == supported.end()) name.reject("a kernel that this processor can run");
  return *found;
}

}  // namespace

void Argument::reject(const std::string& expected) const {
  throw std::invalid_argument(name_ + " must be " + expected);
}

Argument Argument::operator[](const char* field) const {
  if (!value_.IsObject()) reject("an object");
  return {value_.As<Napi::Object>().Get(field), field};
}

double Argument::number(double least, double most) const {
  if (!value_.IsNumber()) reject("a number");
  const double number = value_.As<Napi::Number>().DoubleValue();
  if (std::isnan(number) || number < least || number > most) {
    reject("from " + std::to_string(std::llround(least)) + " to " +
           std::to_string(std::llround(most)));
  }
  return number;
}

std::int64_t Argument::integer(std::int64_t least, std::int64_t most) const {
  const double whole = number(static_cast<double>(least), static_cast<double>(most));
  if (whole != std::floor(whole)) reject("a whole number");
  return static_cast<std::int64_t>(whole);
}

bool Argument::boolean() const {
  if (!value_.IsBoolean()) reject("true or false");
  return value_.As<Napi::Boolean>().Value();
}

std::string Argument::text() const {
  if (!value_.IsString()) reject("a string");
  return value_.As<Napi::String>().Utf8Value();
}

std::span<const std::uint8_t> Argument::bytes() const {
  if (!value_.IsBuffer()) reject("a buffer");
  const auto buffer = value_.As<Napi::Buffer<std::uint8_t>>();
  return {buffer.Data(), buffer.Length()};
}

std::vector<Argument> Argument::items() const {
  if (!value_.IsArray()) reject("an array");
  const auto array = value_.As<Napi::Array>();
  std::vector<Argument> items;
  items.reserve(array.Length());
  for (std::uint32_t i = 0; i < array.Length(); ++i)
    items.emplace_back(array.Get(i), "each of " + name_);
  return items;
}

Allowance readAllowance(const Argument& allowance) {
  constexpr double kLongestMilliseconds = 60'000;
  const double milliseconds = allowance["milliseconds"].number(0, kLongestMilliseconds);
  return {readThreads(allowance["threads"]),
          std::chrono::microseconds(std::llround(milliseconds * 1000))};
}

std::uint32_t readVisits(const Argument& visits) {
  return static_cast<std::uint32_t>(visits.integer(0, search::Tally::kMaxVisits));
}

Board readBoard(const Argument& board) {
  const BoardSize size{static_cast<int>(board["width"].integer(kMinSide, kMaxSide)),
                       static_cast<int>(board["height"].integer(kMinSide, kMaxSide))};
  return {size, readPoints(board["black"], size), readPoints(board["white"], size),
          readColor(board["toPlay"]),
          board["ko"].isAbsent() ? std::nullopt : std::optional(readPoint(board["ko"], size))};
}

std::vector<Move> readMoves(const Argument& moves, BoardSize size) {
  std::vector<Move> read;
  for (const Argument& move : moves.items()) read.push_back(readMove(move, size));
  return read;
}

Position readPosition(const Argument& request) {
  const Board start = readBoard(request["start"]);
  return {start, readMoves(request["moves"], start.size()), readRules(request["rules"]),
          request["komi"].number(-kMaxKomi, kMaxKomi)};
}

const katago::Kernel& readModelKernel(const Argument& name) {
  return readKernel(name, katago::supportedKernels());
}

AnalysisRequest readAnalysisRequest(const Argument& request, Equipment equipment) {
  AnalysisRequest read;
  read.start = readBoard(request["start"]);
  const BoardSize size = read.start.size();
  read.moves = readMoves(request["moves"], size);
  read.komi = request["komi"].number(-kMaxKomi, kMaxKomi);
  read.rules = readRules(request["rules"]);
  read.options = readOptions(request["options"], equipment);
  read.firstMoves = readMoves(request["firstMoves"], size);
  if (const Argument focus = request["focus"]; !focus.isAbsent()) {
    read.focus = {readMove(focus["move"], size), static_cast<float>(focus["share"].number(0, 1))};
  }
  for (const Argument& line : request["saved"].items()) {
    read.saved.push_back(readSavedLine(line, size));
  }
  read.savedNextIndex = request["savedNextIndex"].integer(0, kMaxSafeInteger);
  return read;
}

TrialRequest readTrialRequest(const Argument& request, Equipment equipment) {
  TrialRequest read;
  read.position = readBoard(request["position"]);
  if (!request["move"].isAbsent()) read.move = readMove(request["move"], read.position.size());
  read.komi = request["komi"].number(-kMaxKomi, kMaxKomi);
  if (const Argument policy = request["policy"]; policy["name"].text() == "search") {
    read.policy = SearchPolicy{
        static_cast<std::uint32_t>(policy["playouts"].integer(1, SearchPolicy::kMaxPlayouts)),
        static_cast<int>(policy["truncation"].integer(0, INT16_MAX))};
  } else {
    read.policy = readPolicy(policy["name"]);
  }
  read.rules = readRules(request["rules"]);
  read.seed = request["seed"].integer(0, kMaxSafeInteger);
  read.firstIndex = request["firstIndex"].integer(0, kMaxSafeInteger);
  read.count = request["count"].integer(1, kMaxTrialsPerRange);
  for (const Argument& cut : request["cuts"].items()) {
    read.cuts.push_back(cut.integer(1, kMaxTrialsPerRange));
  }
  read.kernel = &readKernel(request["kernel"], supportedKernels());
  read.placement = readPlacement(request["device"], equipment);
  return read;
}

ReadingRequest readReadingRequest(const Argument& request, Equipment equipment) {
  ReadingRequest read{
      readPosition(request),
      equipment.networks.find(request["model"]).on(readPlacement(request["device"], equipment)),
      {}};
  for (const Argument& trial : request["trials"].items()) {
    read.trials.push_back(
        {readMove(trial["move"], read.position.board().size()),
         static_cast<std::uint64_t>(trial["seed"].integer(0, kMaxSafeInteger)),
         static_cast<int>(trial["index"].integer(0, NetworkSearch::kMostTrials - 1))});
  }
  return read;
}

solver::Problem readProblem(const Argument& problem) {
  const Board board = readBoard(problem["position"]);
  std::vector<Point> targets;
  for (const Argument& target : problem["targets"].items())
    targets.push_back(readPoint(target, board.size()));
  return {board, readPoints(problem["region"], board.size()), readColor(problem["owner"]), targets,
          readPoints(problem["deadEnds"], board.size())};
}

std::optional<LifeRequest> readLife(const Argument& problem) {
  const Argument life = problem["life"];
  if (life.isAbsent()) return std::nullopt;
  return LifeRequest{{readPoints(life["group"], {kMaxSide, kMaxSide}),
                      static_cast<int>(life["enough"].integer(1, kMaxSide * kMaxSide)),
                      life["threatsEndWithGame"].boolean()},
                     solver::life::Guide(life["guide"].bytes())};
}

solver::Question readQuestion(const Argument& question) {
  using solver::Cooperation;
  return {readMoves(question["moves"], {kMaxSide, kMaxSide}),
          static_cast<int>(question["level"].integer(-100, 100)),
          readChoice<Cooperation>(question["cooperation"], {{"table", Cooperation::SharedTable},
                                                            {"abdada", Cooperation::Deferral},
                                                            {"root", Cooperation::SharedRoot}})};
}

}  // namespace yomi::addon
