// The transposition table, which owns every node. While a search runs it only grows, and takes no
// lock: a bucket is a list whose head is swapped in, on a cache line of its own.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>
#include <vector>

#include "parallel/resources.hpp"
#include "parallel/threads.hpp"

namespace yomi::search {

template <class Node>
class NodeTable {
 public:
  explicit NodeTable(std::size_t budgetBytes)
      : buckets_(std::max<std::size_t>(budgetBytes / kBytesPerBucket, 1)) {}
  NodeTable(const NodeTable&) = delete;
  NodeTable& operator=(const NodeTable&) = delete;
  ~NodeTable() {
    for (Bucket& bucket : buckets_) {
      for (Node* node = bucket.head; node != nullptr;)
        delete std::exchange(node, node->nextInBucket);
    }
  }

  std::size_t bytes() const {
    return buckets_.size() * sizeof(Bucket) + nodeBytes_.load(std::memory_order_relaxed);
  }

  Node* find(std::uint64_t key) const {
    return findFrom(buckets_[key % buckets_.size()].head.load(std::memory_order_acquire), key);
  }

  // Returns the node that now holds the key, which is another thread's if that came first.
  Node* insert(std::unique_ptr<Node> node) {
    std::atomic<Node*>& head = buckets_[node->key % buckets_.size()].head;
    const std::size_t bytes = node->bytes();  // Once it is in, another thread may grow it.
    Node* first = head.load(std::memory_order_acquire);
    do {
      if (Node* rival = findFrom(first, node->key)) return rival;
      node->nextInBucket = first;
    } while (!head.compare_exchange_weak(first, node.get(), std::memory_order_acq_rel));
    Node* const inserted = node.release();
    countGrowth(bytes);
    return inserted;
  }

  // Calls `change()`, which may alter the node's size. During a search, the caller holds its lock.
  template <class Change>
  void resize(Node& node, Change change) {
    const std::size_t before = node.bytes();
    change();
    if (node.bytes() >= before) return countGrowth(node.bytes() - before);
    nodeBytes_.fetch_sub(before - node.bytes(), std::memory_order_relaxed);
  }

  // Frees every node that `root` doesn't lead to. No search may be running.
  void keepOnly(Node* root) {
    markReachable(root);
    for (Bucket& bucket : buckets_) {
      Node* kept = nullptr;
      for (Node* node = bucket.head.load(std::memory_order_relaxed); node != nullptr;) {
        Node* const next = node->nextInBucket;
        if (std::exchange(node->isReachable, false)) {
          node->nextInBucket = std::exchange(kept, node);
        } else {
          nodeBytes_.fetch_sub(node->bytes(), std::memory_order_relaxed);
          delete node;
        }
        node = next;
      }
      bucket.head.store(kept, std::memory_order_relaxed);
    }
  }

 private:
  // An edge remembers its child, so the table is asked once per edge and its lists may be long.
  static constexpr std::size_t kBytesPerBucket = std::size_t{32} << 10;
  static constexpr std::size_t kBytesPerCheck = std::size_t{1} << 20;

  struct alignas(kCacheLine) Bucket {
    std::atomic<Node*> head{nullptr};
  };

  // A budget may be more than the system has, and a tree must not take the program's last bytes.
  void countGrowth(std::size_t bytes) {
    const std::size_t before = nodeBytes_.fetch_add(bytes, std::memory_order_relaxed);
    if (before % kBytesPerCheck + bytes >= kBytesPerCheck) requireMemory(kBytesPerCheck);
  }

  static Node* findFrom(Node* node, std::uint64_t key) {
    while (node != nullptr && node->key != key) node = node->nextInBucket;
    return node;
  }

  static void markReachable(Node* root) {
    root->isReachable = true;
    for (std::vector<Node*> open{root}; !open.empty();) {
      const Node* const node = open.back();
      open.pop_back();
      for (const auto& edge : node->edges) {
        if (edge.child != nullptr && !std::exchange(edge.child->isReachable, true)) {
          open.push_back(edge.child);
        }
      }
    }
  }

  std::vector<Bucket> buckets_;
  alignas(kCacheLine) std::atomic<std::size_t> nodeBytes_{0};
};

}  // namespace yomi::search
