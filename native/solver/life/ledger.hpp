// What the threads know of the positions that they have searched. It has no lock.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <utility>
#include <vector>

#include "parallel/large_pages.hpp"
#include "parallel/threads.hpp"
#include "solver/life/game.hpp"

namespace yomi::solver::life {

// How much reading it may take to prove that the side to play wins, and that it loses.
struct Estimate {
  float toWin = 1;
  float toLose = 1;
};

struct Proof {
  static constexpr int kNoPath = INT16_MAX;

  Color winner = Color::Black;
  Cells zone = 0;
  bool needsThreats = false;  // whether it matters who has them
  // The earliest ply of the path that it rests on, through a repetition.
  int restsOn = kNoPath;
  float size = 1;  // its positions, as a tree
  bool usesEscape = false;
};

struct Knowledge {
  std::optional<Proof> proof{};
  std::optional<Estimate> estimate{};
  std::optional<Color> winnerOfOtherKo{};  // under other threats: a hint, and no more
};

class Ledger {
 public:
  // It starts small, since clearing a large table takes longer than most problems do.
  Ledger(std::size_t mostBytes, Color defender)
      : mostBuckets_(std::bit_floor(std::max(mostBytes / sizeof(Bucket), std::size_t{1}))),
        buckets_(std::min(mostBuckets_, kFirstBuckets)),
        defender_(defender) {}

  // For so many positions in all, if it may. No thread may be reading.
  void makeRoom(std::uint64_t positions) {
    if (positions < 2 * buckets_.size() || buckets_.size() == mostBuckets_) return;
    const auto old = std::exchange(buckets_, Buckets(std::min(4 * buckets_.size(), mostBuckets_)));
    for (std::size_t place = 0; place < old.size(); ++place) {
      for (const Slot& slot : old[place].slots) {
        const Entry entry = slot.load();
        const std::uint64_t key = entry.head >> Entry::kLabelBits << Entry::kLabelBits | place;
        if (!entry.isEmpty()) put(key, entry.label(), entry.data);
      }
    }
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[placeOf(key)]); }

  Knowledge find(std::uint64_t key, Threats threats) const {
    Knowledge known;
    for (const Slot& slot : buckets_[placeOf(key)].slots) {
      const Entry entry = slot.load();
      if (!entry.isFor(key)) continue;
      const Label label = entry.label();
      if (holds(label, threats)) return {proofOf(entry)};
      if (label.isProof) {
        known.winnerOfOtherKo = proofOf(entry).winner;
      } else if (label.threats == threats) {
        known.estimate = std::bit_cast<Estimate>(entry.data);
      }
    }
    return known;
  }

  // The proof must rest on no path.
  void store(std::uint64_t key, Threats threats, const Proof& proof) {
    const Label label{
        threats,           true, proof.winner == defender_, proof.needsThreats, proof.usesEscape,
        packed(proof.size)};
    put(key, label, proof.zone);
  }

  void store(std::uint64_t key, Threats threats, Estimate estimate, std::uint64_t nodes) {
    const Label label{threats, false, false, false, false, packed(static_cast<float>(2 * nodes))};
    put(key, label, std::bit_cast<std::uint64_t>(estimate));
  }

 private:
  struct Label {
    Threats threats : 4;
    bool isProof : 1;
    bool isLife : 1;
    bool needsThreats : 1;
    bool usesEscape : 1;
    std::uint8_t work;  // what would be lost with the entry
  };

  // A float from 1 to 2^32, in a byte: five bits of its exponent, and three more.
  static constexpr int kDroppedBits = 20;
  static constexpr auto kBitsOfOne = std::bit_cast<std::uint32_t>(1.0F);

  static std::uint8_t packed(float work) {
    const std::uint32_t bits = std::bit_cast<std::uint32_t>(work) - kBitsOfOne;
    return std::min<std::uint32_t>(bits >> kDroppedBits, UINT8_MAX);
  }

  static float unpacked(std::uint32_t work) {
    return std::bit_cast<float>((work << kDroppedBits) + kBitsOfOne);
  }

  struct Entry {
    static constexpr int kLabelBits = 16;

    std::uint64_t head;  // the key's upper bits, and a label
    std::uint64_t data;  // a zone or an estimate

    bool isEmpty() const { return head == 0; }
    bool isFor(std::uint64_t key) const { return (head ^ key) >> kLabelBits == 0; }
    Label label() const { return std::bit_cast<Label>(static_cast<std::uint16_t>(head)); }
  };

  // A slot torn between two writers gives a key that nobody has.
  struct Slot {
    std::atomic<std::uint64_t> sealedHead{0};
    std::atomic<std::uint64_t> data{0};

    static std::uint64_t sealOf(std::uint64_t data) {
      return ((data ^ (data >> 32)) * kGoldenStep) >> Entry::kLabelBits << Entry::kLabelBits;
    }

    Entry load() const {
      const std::uint64_t loaded = data.load(std::memory_order_relaxed);
      return {sealedHead.load(std::memory_order_relaxed) ^ sealOf(loaded), loaded};
    }

    void store(Entry entry) {
      sealedHead.store(entry.head ^ sealOf(entry.data), std::memory_order_relaxed);
      data.store(entry.data, std::memory_order_relaxed);
    }
  };

  struct alignas(kCacheLine) Bucket {
    std::array<Slot, 4> slots;
  };

  using Buckets = std::vector<Bucket, LargePages<Bucket>>;
  // So that an entry's place tells the bits of its key that the label covers.
  static constexpr std::size_t kFirstBuckets = std::size_t{1} << Entry::kLabelBits;

  std::size_t placeOf(std::uint64_t key) const { return key & (buckets_.size() - 1); }

  // Who wins with some threats wins with better ones too.
  static bool holds(Label label, Threats threats) {
    if (!label.isProof) return false;
    return !label.needsThreats ||
           (label.isLife ? threats <= label.threats : threats >= label.threats);
  }

  Proof proofOf(Entry entry) const {
    const Label label = entry.label();
    return {label.isLife ? defender_ : opponent(defender_),
            entry.data,
            label.needsThreats,
            Proof::kNoPath,
            unpacked(label.work),
            label.usesEscape};
  }

  // The cheapest entry of the bucket gives way.
  void put(std::uint64_t key, Label label, std::uint64_t data) {
    auto& slots = buckets_[placeOf(key)].slots;
    Slot* victim = slots.data();
    int leastWork = INT32_MAX;
    for (Slot& slot : slots) {
      const Entry entry = slot.load();
      const Label old = entry.label();
      if (entry.isFor(key) && holds(old, label.threats)) return;
      const bool isOutdated = entry.isFor(key) && old.threats == label.threats;
      if (isOutdated) label.work = std::max(label.work, old.work);
      const int work = isOutdated ? -1 : old.work + (entry.isEmpty() ? 0 : 1);
      if (work < leastWork) {
        leastWork = work;
        victim = &slot;
      }
    }
    victim->store(
        {key >> Entry::kLabelBits << Entry::kLabelBits | std::bit_cast<std::uint16_t>(label),
         data});
  }

  std::size_t mostBuckets_;
  Buckets buckets_;
  Color defender_;
};

}  // namespace yomi::solver::life
