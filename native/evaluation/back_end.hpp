// The one interface behind which every network stands, wherever it computes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "go/position.hpp"

namespace yomi::evaluation {

constexpr int kSymmetries = 8;

// All that a network thinks of one position. Points are in row-major order.
struct Evaluation {
  using PerPoint = std::array<float, std::size_t{kMaxSide} * kMaxSide>;

  // Those of the legal moves and of a pass add up to 1. The rest are 0.
  struct Policy {
    PerPoint points{};
    float pass = 0;

    bool operator==(const Policy&) const = default;
  };

  // Standard errors, of the value and the lead.
  struct Doubt {
    float value;
    float lead;

    bool operator==(const Doubt&) const = default;
  };

  Policy policy;
  float value = 0;       // Black's chance to win, a draw counting half
  double lead = 0;       // Black's, in points, after komi
  PerPoint ownership{};  // from 1 (Black's) to -1

  // Only some networks have these.
  std::optional<Policy>
      optimisticPolicy{};  // leans to moves that may turn out better than they look
  std::optional<Doubt> doubt{};

  // It rests on a count or a seki, of which playouts know less.
  bool overrulesPlayouts = false;

  bool operator==(const Evaluation&) const = default;
};

struct Query {
  const Position* position;
  int symmetry;  // which way up the network sees the board; it errs a little differently for each
  Evaluation* answer;
};

class BackEnd {
 public:
  virtual ~BackEnd() = default;

  // How many queries one thread had best bring at a time. A search's results follow from it, so it
  // is the same on every device.
  virtual int queriesAtOnce(BoardSize size) const = 0;

  // How many, from all threads together, keep its device busy. 0 if none is at work.
  virtual int queriesToFillDevice(BoardSize /*size*/) const { return 0; }
  virtual std::uint64_t answersFromDevice() const { return 0; }

  // A rough network errs by points even on a finished board, and on a small board playouts judge as
  // well as it does.
  virtual bool isRough() const = 0;

  // A hash of all that it reads of a position, the stones included. Caches and transpositions trust
  // this.
  virtual std::uint64_t keyOf(const Position& position) const = 0;

  // Called from many threads. A batch may mix board sizes, rules and komi. An
  // answer must depend on the key and the symmetry alone, to the bit, and never on its batch. A
  // failure is a std::exception.
  virtual void evaluate(std::span<const Query> batch) = 0;
};

}  // namespace yomi::evaluation
