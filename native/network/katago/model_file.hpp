// The words and numbers of an unzipped network file. Nothing in it is trusted.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace yomi::katago {

struct BadModel : std::runtime_error {
  enum class Fault : std::uint8_t { Truncated, Corrupt, TooLarge, Unsupported };

  BadModel(Fault kind, const std::string& detail) : std::runtime_error(detail), fault(kind) {}

  Fault fault;
};

// Every member that reads may throw BadModel.
class ModelFile {
 public:
  explicit ModelFile(std::span<const std::uint8_t> bytes);

  // A layer's name, which errors then refer to.
  std::string_view name();
  std::string_view word();
  int integer();
  // From 1 to `most`, which is a limit of ours.
  int size(int most);
  bool flag();
  // Finite and above 0.
  float positive();
  // Fields that later versions may give a meaning.
  void skipReserved(int count);
  // Finite numbers, in binary or as text. They are good until the next call.
  std::span<const float> weights(std::int64_t count);
  void expectEnd();

  void expect(bool isSound, std::string_view otherwise) const;
  [[noreturn]] void refuse(BadModel::Fault fault, std::string_view detail) const;

  // Call it before allocating. Padding and tables must not let a small file ask for much.
  void spend(std::size_t bytes);

  // Of all that has been read but the names, and the same for binary and text.
  std::uint64_t hash() const { return hash_; }
  std::int64_t weightCount() const { return weightCount_; }

 private:
  void skipSpace();
  std::string_view token();
  float decimal();

  std::string_view rest_;
  std::string_view layer_;
  std::size_t allowance_;
  std::vector<float> weights_;
  std::uint64_t hash_ = 0;
  std::int64_t weightCount_ = 0;
};

}  // namespace yomi::katago
