// Writes a small random network of the given version, for comparing Yomi with the real KataGo.
#include "tests/support/random_network.hpp"

#include <iostream>
#include <stdexcept>

int main(int count, char** arguments) try {
  if (count != 2) throw std::invalid_argument("usage: random_network VERSION");
  std::cout << yomi::test::randomNetwork({.version = std::stoi(arguments[1])});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
