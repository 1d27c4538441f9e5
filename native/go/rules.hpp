// What rule sets differ in, komi aside. Version 1 of the rollout policies plays by the defaults.
#pragma once

#include <cstdint>

namespace yomi {

enum class Scoring : std::uint8_t { Area, Territory };

enum class KoRule : std::uint8_t {
  Simple,       // a ko may not be retaken at once
  Positional,   // no board may come again
  Situational,  // no board may come again with the same side to play
};

// Which of the points that a living group surrounds don't count.
enum class Tax : std::uint8_t { None, InSeki, InSekiAndTwoPerGroup };

struct Rules {
  Scoring scoring = Scoring::Area;
  KoRule ko = KoRule::Positional;
  Tax tax = Tax::None;
  bool allowsSuicide = false;  // of two stones or more
  bool hasButton = false;      // the first pass is worth half a point, and ends nothing
  bool isFriendly = true;      // dead stones are lifted by agreement, and need not be captured

  constexpr bool countsPlainArea() const { return scoring == Scoring::Area && tax == Tax::None; }
  constexpr bool operator==(const Rules&) const = default;
};

}  // namespace yomi
