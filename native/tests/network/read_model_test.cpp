#include "network/katago/read_model.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "go/hash.hpp"
#include "network/cpu/back_end.hpp"
#include "tests/support/random_network.hpp"

namespace yomi::test {
namespace {

using katago::BadModel;
using katago::readModel;
using Fault = BadModel::Fault;

std::optional<Fault> faultOf(std::string_view file) {
  try {
    readModel(bytesOf(file));
    return std::nullopt;
  } catch (const BadModel& error) {
    return error.fault;
  }
}

std::string replaced(std::string file, std::string_view before, std::string_view after) {
  const std::size_t place = file.find(before);
  REQUIRE(place != std::string::npos);
  return file.replace(place, before.size(), after);
}

// One of a few kinds of harm, to a word as often as to a weight.
void damage(std::string& file, std::uint64_t seed) {
  const auto draw = [&](std::size_t bound) {
    return (seed = scramble(seed + kGoldenStep)) % bound;
  };
  const std::size_t anywhere = draw(file.size());
  const std::size_t line = std::min(file.find('\n', anywhere), file.size() - 1);
  const std::size_t place = std::min(line + draw(40), file.size() - 1);
  constexpr std::array kNumbers{"0",  "-1",   "1",          "2",    "3",
                                "17", "4096", "2147483647", "1e38", "nan"};
  switch (draw(4)) {
    case 0:
      file[anywhere] = static_cast<char>(draw(256));
      break;
    case 1:
      file.erase(place, 1 + draw(8));
      break;
    case 2:
      file.insert(place, file.substr(draw(file.size()), draw(200)));
      break;
    default:
      const std::size_t digit = std::min(file.find_first_of("0123456789", place), file.size() - 1);
      file.replace(digit, 1, kNumbers[draw(kNumbers.size())]);
  }
}

TEST_CASE("a network's hash goes by its weights, and not by its name or its kind of file") {
  for (int version = 8; version <= 17; ++version) {
    const std::string binary = randomNetwork({version});
    const katago::Model model = readModel(bytesOf(binary));
    CHECK(model.version == version);
    CHECK(model.shape() == (version == 17 ? "b5c20nbttf" : "b3c20nbt"));
    const std::string text = replaced(randomNetwork({version, false}), "random", "renamed");
    CHECK(readModel(bytesOf(text)).weightsHash == model.weightsHash);
    std::string nudged = binary;
    nudged[binary.rfind("@BIN@") + 5] ^= 1;
    CHECK(readModel(bytesOf(nudged)).weightsHash != model.weightsHash);
  }
}

// Saved analysis is named by it.
TEST_CASE("golden hash of a network's weights") {
  CHECK(readModel(bytesOf(randomNetwork({17}))).weightsHash == 18248988699761655667U);
}

TEST_CASE("a network file that is cut anywhere is called truncated") {
  for (const bool isBinary : {true, false}) {
    const std::string file = randomNetwork({17, isBinary});
    for (std::size_t length = 0; length + 2 < file.size(); length += 1 + length / 8) {
      INFO("length ", length);
      CHECK(faultOf(std::string_view(file).substr(0, length)) == Fault::Truncated);
    }
  }
}

TEST_CASE("each fault of a network file is told apart") {
  const std::string file = randomNetwork({17});
  CHECK(faultOf(replaced(file, "random\n17", "random\n7")) == Fault::Unsupported);
  CHECK(faultOf(replaced(file, "random\n17", "random\n18")) == Fault::Unsupported);
  CHECK(faultOf(replaced(file, "150.0\n0", "150.0\n1")) == Fault::Unsupported);
  CHECK(faultOf(replaced(file, "ACTIVATION_MISH", "ACTIVATION_GELU")) == Fault::Unsupported);
  CHECK(faultOf(replaced(file, "trunk\n6\n20", "trunk\n6\n2000000")) == Fault::TooLarge);
  CHECK(faultOf(replaced(file, "matrix\n19", "matrix\n18")) == Fault::Corrupt);
  CHECK(faultOf(file + "more") == Fault::Corrupt);
  CHECK(faultOf("(;GM[1]SZ[19]\n;B[pd])\n") == Fault::Corrupt);

  std::string infinite = file;
  const float infinity = std::numeric_limits<float>::infinity();
  std::memcpy(&infinite[file.find("@BIN@") + 5], &infinity, sizeof(infinity));
  CHECK_THROWS_WITH(readModel(bytesOf(infinite)),
                    "a weight is not a finite number, at convolution");
}

TEST_CASE("a small file can't ask for much memory") {
  // Each of these blocks takes a kilobyte or two to write, and its table of angles 3 MB to hold.
  const auto zeros = [](int count) {
    std::string text;
    while (count-- > 0) text += " 0";
    return text + " ";
  };
  std::string file =
      "small 8 22 19 trunk 200 1 1 1 1 1 c 1 1 22 1 1 1" + zeros(22) + "m 19 1" + zeros(19);
  for (int block = 0; block < 200; ++block) {
    file += "transformer_attention_block a 64 64 2 1 1 1 n 1 0.1" + zeros(1);
    file += "q 1 128" + zeros(128) + "k 1 128" + zeros(128) + "v 1 64" + zeros(64);
    file += "o 64 1" + zeros(64) + "f 64 1 2" + zeros(128);
  }
  CHECK(faultOf(file) == Fault::TooLarge);
}

TEST_CASE("fuzz: a damaged network file is refused, or else it can be evaluated") {
  const char* const asked = std::getenv("FUZZ_RUNS");
  const int runs = asked == nullptr ? 300 : std::stoi(asked);
  const std::array files{randomNetwork({17}), randomNetwork({8}), randomNetwork({16, false})};
  const Position position(Board::empty({3, 2}), {}, {}, 0);
  int refused = 0;
  for (int run = 0; run < runs; ++run) {
    std::string file = files[run % files.size()];
    for (int harm = 0; harm <= run % 2; ++harm) damage(file, 2 * run + harm);
    try {
      katago::CpuBackEnd backEnd(readModel(bytesOf(file)));
      evaluation::Evaluation answer;
      backEnd.evaluate(std::array{evaluation::Query{&position, 0, &answer}});
      CHECK((answer.value >= 0 && answer.value <= 1 && std::isfinite(answer.lead)));
    } catch (const std::runtime_error&) {
      ++refused;
    }
  }
  CHECK(refused > runs / 4);
  CHECK(refused < runs);
}

}  // namespace
}  // namespace yomi::test
