// Files in KataGo's format, with every kind of layer that a version has, and weights from a seed.
// No width is a whole number of strips, so padding is tried everywhere.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace yomi::test {

struct Recipe {
  int version;
  bool isBinary = true;
};

std::string randomNetwork(Recipe recipe);

inline std::span<const std::uint8_t> bytesOf(std::string_view file) {
  return {reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
}

}  // namespace yomi::test
