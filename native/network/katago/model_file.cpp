#include "network/katago/model_file.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>

#include "go/hash.hpp"

namespace yomi::katago {
namespace {

static_assert(std::endian::native == std::endian::little);

using Fault = BadModel::Fault;

constexpr std::string_view kBinaryMark = "@BIN@";
constexpr std::size_t kLongestWord = 200;
constexpr std::size_t kFreeBytes = std::size_t{16} << 20;
constexpr std::size_t kBytesPerFileByte = 3;

bool isSpace(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
bool isPrintable(char letter) { return letter > ' ' && letter <= '~'; }

template <class Number>
bool parse(std::string_view text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

#ifndef __cpp_lib_to_chars
// Apple's library has from_chars for integers alone. Node.js and Electron keep the "C" locale's
// point.
bool parse(std::string_view text, double& number) {
  const std::string terminated(text);
  char* end = nullptr;
  number = std::strtod(terminated.c_str(), &end);
  return !text.empty() && end == terminated.c_str() + terminated.size();
}
#endif

}  // namespace

ModelFile::ModelFile(std::span<const std::uint8_t> bytes)
    : rest_(reinterpret_cast<const char*>(bytes.data()), bytes.size()),
      allowance_(kFreeBytes + kBytesPerFileByte * bytes.size()) {}

std::string_view ModelFile::name() { return layer_ = token(); }

std::string_view ModelFile::word() {
  const std::string_view text = token();
  for (const char letter : text) hash_ = extendHash(hash_, letter);
  return text;
}

int ModelFile::integer() {
  int number = 0;
  expect(parse(token(), number), "a whole number is missing");
  hash_ = extendHash(hash_, number);
  return number;
}

int ModelFile::size(int most) {
  const int number = integer();
  expect(number > 0, "a size is not positive");
  if (number > most) {
    refuse(Fault::TooLarge,
           "a size is " + std::to_string(number) + " where the limit is " + std::to_string(most));
  }
  return number;
}

bool ModelFile::flag() {
  const int number = integer();
  if (number != 0 && number != 1) refuse(Fault::Unsupported, "it asks for an unknown option");
  return number == 1;
}

float ModelFile::positive() {
  const float number = decimal();
  expect(number > 0, "a constant is not positive");
  hash_ = extendHash(hash_, std::bit_cast<std::uint32_t>(number));
  return number;
}

void ModelFile::skipReserved(int count) {
  for (; count > 0; --count) {
    if (integer() != 0) refuse(Fault::Unsupported, "it asks for an unknown option");
  }
}

std::span<const float> ModelFile::weights(std::int64_t count) {
  skipSpace();
  const bool isBinary = rest_.starts_with(kBinaryMark);
  if (isBinary) rest_.remove_prefix(kBinaryMark.size());
  // As text, a number takes a digit and a space at the least.
  const std::size_t leastBytes = count * (isBinary ? sizeof(float) : 2) - (isBinary ? 0 : 1);
  if (rest_.size() < leastBytes) refuse(Fault::Truncated, "it ends early");
  weights_.resize(count);
  if (isBinary) {
    std::memcpy(weights_.data(), rest_.data(), leastBytes);
    rest_.remove_prefix(leastBytes);
    expect(std::ranges::all_of(weights_, [](float weight) { return std::isfinite(weight); }),
           "a weight is not a finite number");
  } else {
    std::ranges::generate(weights_, [this] { return decimal(); });
  }
  // A sum, so that no step waits for the one before.
  std::uint64_t sum = 0;
  for (std::uint64_t place = 0; const float weight : weights_) {
    sum += scramble((++place << 32) | std::bit_cast<std::uint32_t>(weight));
  }
  hash_ = extendHash(hash_, sum);
  weightCount_ += count;
  return weights_;
}

void ModelFile::expectEnd() {
  skipSpace();
  expect(rest_.empty(), "it goes on past the network's end");
}

void ModelFile::expect(bool isSound, std::string_view otherwise) const {
  if (!isSound) refuse(Fault::Corrupt, otherwise);
}

void ModelFile::refuse(Fault fault, std::string_view detail) const {
  std::string text(detail);
  if (!layer_.empty()) text.append(", at ").append(layer_);
  throw BadModel(fault, text);
}

void ModelFile::spend(std::size_t bytes) {
  if (bytes > allowance_)
    refuse(Fault::TooLarge, "it needs far more memory than its size warrants");
  allowance_ -= bytes;
}

void ModelFile::skipSpace() {
  while (!rest_.empty() && isSpace(rest_.front())) rest_.remove_prefix(1);
}

std::string_view ModelFile::token() {
  skipSpace();
  if (rest_.empty()) refuse(Fault::Truncated, "it ends early");
  const std::string_view ahead = rest_.substr(0, kLongestWord);
  const std::string_view text =
      ahead.substr(0, std::ranges::find_if_not(ahead, isPrintable) - ahead.begin());
  rest_.remove_prefix(text.size());
  // A sound file ends with a line break, so its last word may have been cut.
  if (rest_.empty()) refuse(Fault::Truncated, "it ends early");
  expect(isSpace(rest_.front()), "it holds something else than a network's text");
  return text;
}

// Through a double, since a float's parser refuses what is too small for it.
float ModelFile::decimal() {
  double number = 0;
  expect(parse(token(), number) && std::abs(number) <= std::numeric_limits<float>::max(),
         "a weight is not a finite number");
  return static_cast<float>(number);
}

}  // namespace yomi::katago
