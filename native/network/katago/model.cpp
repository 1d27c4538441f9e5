#include "network/katago/model.hpp"

#include <algorithm>

namespace yomi::katago {
namespace {

template <class Kind>
bool hasAny(const std::vector<Block>& blocks) {
  return std::ranges::any_of(blocks, [](const Block& block) {
    const auto* const nest = std::get_if<Bottleneck>(&block.kind);
    return std::holds_alternative<Kind>(block.kind) || (nest && hasAny<Kind>(nest->blocks));
  });
}

}  // namespace

std::string Model::shape() const {
  // A feed-forward layer is counted with the attention before it.
  const auto depth = std::ranges::count_if(
      blocks, [](const Block& block) { return !std::holds_alternative<FeedForward>(block.kind); });
  std::string shape = "b";
  shape.append(std::to_string(depth)).append("c").append(std::to_string(channels));
  if (hasAny<Bottleneck>(blocks)) shape += "nbt";
  if (hasAny<Attention>(blocks)) shape += "tf";
  return shape;
}

}  // namespace yomi::katago
