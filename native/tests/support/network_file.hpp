#pragma once

#include <cstdint>
#include <fstream>
#include <iterator>
#include <vector>

namespace yomi::test {

inline std::vector<std::uint8_t> embeddedNetworkFile() {
  std::ifstream file("../resources/network.bin", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace yomi::test
