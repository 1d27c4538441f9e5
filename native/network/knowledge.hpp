// What is known of a position for certain, put in the place of what the embedded network believes.
// Saved comparisons by the embedded network rest on this too: a change needs a new network name.
#pragma once

#include "go/position.hpp"
#include "network/opinion.hpp"

namespace yomi::network {

// Corrects life and death, and turns the score into one by the position's rules. Returns whether
// the board holds a standoff.
bool applyKnowledge(const Position& position, Opinion& opinion);

// The network counts area. Territory is that less the stones put down, and the side to play has an
// even chance to put down one more from here on.
float expectedExtraStones(const Position& position);

}  // namespace yomi::network
