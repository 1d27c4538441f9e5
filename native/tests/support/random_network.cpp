#include "tests/support/random_network.hpp"

#include <array>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "go/hash.hpp"

namespace yomi::test {
namespace {

constexpr int kTrunk = 20;
constexpr int kNarrow = 10;
constexpr int kPooled = 5;
constexpr int kHead = 6;

class Writer {
 public:
  explicit Writer(Recipe recipe) : version_(recipe.version), isBinary_(recipe.isBinary) {
    file_ << std::setprecision(9);
    words("random", version_, 22, 19);
    if (version_ >= 13) words("20.0 20.0 20.0 15.0 40.0 0.25 150.0");
    if (version_ >= 15) words(0, version_ >= 17 ? 1 : 0, "0 0 0 0 0 0");
    trunk();
    policyHead();
    valueHead();
  }

  std::string file() const { return file_.str(); }

 private:
  void trunk() {
    const bool isTransformer = version_ >= 17;
    words("trunk", isTransformer ? 6 : 3, kTrunk, kNarrow, kNarrow, kPooled, kPooled);
    if (version_ >= 15) words(isTransformer ? 1 : 0, "0 0 0 0 0");
    convolution(version_ == 8 ? 5 : 3, 22, kTrunk);
    matrix(19, kTrunk);
    residual(kTrunk, false);
    residual(kTrunk, true);
    bottleneck();
    if (!isTransformer) return norm(kTrunk);
    attention(true);
    feedForward();
    attention(false);
    words("tip", kTrunk, "1e-06 1 0");
    weights(kTrunk, 1, 0.5F);
    weights(kTrunk, 0, 0.5F);
    activation();
  }

  void residual(int channels, bool pools) {
    words(pools ? "gpool_block" : "ordinary_block", "block");
    norm(channels);
    convolution(3, channels, kNarrow);
    if (pools) {
      convolution(3, channels, kPooled);
      norm(kPooled);
      matrix(3 * kPooled, kNarrow);
    }
    norm(kNarrow);
    convolution(3, kNarrow, channels);
  }

  void bottleneck() {
    words("nested_bottleneck_block nest", 1);
    norm(kTrunk);
    convolution(1, kTrunk, kNarrow);
    residual(kNarrow, true);
    norm(kNarrow);
    convolution(1, kNarrow, kTrunk);
  }

  // Four heads share two keys of 12 channels, and two values of 7.
  void attention(bool learnsRotation) {
    words("transformer_attention_block attention 4 2 12 7 1", learnsRotation ? 1 : 0);
    rmsNorm();
    for (const int outputs : {4 * 12, 2 * 12, 2 * 7}) matrix(kTrunk, outputs);
    matrix(4 * 7, kTrunk);
    if (!learnsRotation) return words("theta 100.0");
    words("frequencies 2 6 2");
    weights(2 * 6 * 2, 0, 1);
  }

  void feedForward() {
    words("transformer_ffn_block forward", kTrunk, 24, 1);
    rmsNorm();
    matrix(kTrunk, 24);
    matrix(kTrunk, 24);
    matrix(24, kTrunk);
  }

  void policyHead() {
    const int outputs = version_ >= 16 ? 4 : (version_ >= 12 ? 2 : 1);
    words("policy");
    if (version_ >= 17) words(outputs, "0 0 0");
    convolution(1, kTrunk, kHead);
    convolution(1, kTrunk, kPooled);
    norm(kPooled);
    matrix(3 * kPooled, kHead);
    norm(kHead);
    convolution(1, kHead, outputs);
    if (version_ < 15) return matrix(3 * kPooled, outputs);
    dense(3 * kPooled, kHead);
    activation();
    matrix(kHead, outputs);
  }

  void valueHead() {
    words("value");
    if (version_ >= 17) words("0 0 0");
    convolution(1, kTrunk, kHead);
    norm(kHead);
    dense(3 * kHead, kNarrow);
    activation();
    dense(kNarrow, 3);
    dense(kNarrow, version_ == 8 ? 4 : 6);
    convolution(1, kHead, 1);
  }

  void convolution(int side, int inputs, int outputs) {
    words("convolution", side, side, inputs, outputs, 1, 1);
    weights(side * side * inputs * outputs, 0,
            2 / std::sqrt(static_cast<float>(side * side * inputs)));
  }

  void matrix(int inputs, int outputs) {
    words("matrix", inputs, outputs);
    weights(inputs * outputs, 0, 2 / std::sqrt(static_cast<float>(inputs)));
  }

  void dense(int inputs, int outputs) {
    matrix(inputs, outputs);
    words("bias", outputs);
    weights(outputs, 0, 0.5F);
  }

  void norm(int channels) {
    words("norm", channels, "0.001 1 1");
    for (const float centre : {0.0F, 1.0F, 1.0F, 0.0F}) weights(channels, centre, 0.5F);
    activation();
  }

  void rmsNorm() {
    words("rms", kTrunk, "1e-06");
    weights(kTrunk, 1, 0.5F);
  }

  void activation() {
    words("activation");
    if (version_ < 11) return;
    const int kind = activations_++ % (version_ >= 17 ? 4 : 3);
    words(std::array{"ACTIVATION_MISH", "ACTIVATION_RELU", "ACTIVATION_IDENTITY",
                     "ACTIVATION_SILU"}[kind]);
  }

  void weights(int count, float centre, float reach) {
    if (isBinary_) file_ << "@BIN@";
    for (int i = 0; i < count; ++i) {
      const float weight =
          centre + reach * (static_cast<float>(scramble(++draws_) % 2001) / 1000 - 1);
      if (isBinary_) {
        file_.write(reinterpret_cast<const char*>(&weight), sizeof(weight));
      } else {
        file_ << weight << ' ';
      }
    }
    file_ << '\n';
  }

  template <class... Word>
  void words(Word... each) {
    ((file_ << each << '\n'), ...);
  }

  int version_;
  bool isBinary_;
  std::ostringstream file_;
  std::uint64_t draws_ = 0;
  int activations_ = 0;
};

}  // namespace

std::string randomNetwork(Recipe recipe) { return Writer(recipe).file(); }

}  // namespace yomi::test
