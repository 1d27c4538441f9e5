// What the threads know of the positions that they have searched, and of those being searched now.
// Neither table has a lock.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <vector>

#include "parallel/threads.hpp"
#include "solver/goal.hpp"

namespace yomi::solver {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

struct Entry {
  std::int16_t value;
  std::uint8_t depth;
  Bound bound;
  Step best;
  // The logarithm of the nodes that it took. The cheapest entry of a bucket gives way.
  std::uint8_t work;
  // For a proof that holds on one path only: the earliest ply of the path that it rests on.
  std::int8_t restsOn;
  // Whether some path to this position has such a proof.
  bool hasPathProof;
};

class Table {
 public:
  explicit Table(std::size_t bytes)
      : buckets_(std::bit_floor(std::max(bytes / sizeof(Bucket), std::size_t{1}))) {}

  void prefetch(std::uint64_t key) const {
    __builtin_prefetch(&buckets_[key & (buckets_.size() - 1)]);
  }

  std::optional<Entry> find(std::uint64_t key) const {
    for (const Slot& slot : buckets_[key & (buckets_.size() - 1)].slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      if ((slot.check.load(std::memory_order_relaxed) ^ data) == key)
        return std::bit_cast<Entry>(data);
    }
    return std::nullopt;
  }

  // A proof is never replaced by a guess about the same position.
  void store(std::uint64_t key, Entry entry) {
    Slot* victim = nullptr;
    int leastWork = INT32_MAX;
    for (Slot& slot : buckets_[key & (buckets_.size() - 1)].slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      const auto old = std::bit_cast<Entry>(data);
      if ((slot.check.load(std::memory_order_relaxed) ^ data) == key) {
        if (isProven(old.value)) return;
        entry.work = std::max(entry.work, old.work);
        entry.hasPathProof |= old.hasPathProof;
        victim = &slot;
        break;
      }
      if (old.work < leastWork) {
        leastWork = old.work;
        victim = &slot;
      }
    }
    const auto data = std::bit_cast<std::uint64_t>(entry);
    victim->check.store(key ^ data, std::memory_order_relaxed);
    victim->data.store(data, std::memory_order_relaxed);
  }

 private:
  // Any thread may write either word. A slot torn between two writers fails its check, and so is
  // simply not found.
  struct Slot {
    std::atomic<std::uint64_t> check{0};
    std::atomic<std::uint64_t> data{0};
  };
  struct alignas(kCacheLine) Bucket {
    std::array<Slot, 4> slots;
  };
  static_assert(sizeof(Bucket) == kCacheLine);

  std::vector<Bucket> buckets_;
};

// Simplified ABDADA's marks. A lost or stale mark costs time, and never a result.
class BusyMarks {
 public:
  bool has(std::uint64_t key) const {
    return marks_[key % kCount].load(std::memory_order_relaxed) == key;
  }
  void set(std::uint64_t key) { marks_[key % kCount].store(key, std::memory_order_relaxed); }
  void clear(std::uint64_t key) {
    if (has(key)) marks_[key % kCount].store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t kCount = 1 << 14;
  std::array<std::atomic<std::uint64_t>, kCount> marks_{};
};

}  // namespace yomi::solver
