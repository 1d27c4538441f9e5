// The transposition table, which owns every node. While a search runs it only grows, and takes no
// lock: a bucket is a list whose head is swapped in, on a cache line of its own.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>
#include <vector>

#include "search/node.hpp"

namespace yomi::search {

template <class Move>
class NodeTable {
 public:
  explicit NodeTable(std::size_t budgetBytes)
      : buckets_(std::max<std::size_t>(budgetBytes / kBytesPerBucket, 1)) {}
  NodeTable(const NodeTable&) = delete;
  NodeTable& operator=(const NodeTable&) = delete;
  ~NodeTable() { keepOnly(nullptr); }

  std::size_t bytes() const {
    return buckets_.size() * sizeof(Bucket) + nodeBytes_.load(std::memory_order_relaxed);
  }

  Node<Move>* find(std::uint64_t key) const {
    return findFrom(buckets_[key % buckets_.size()].head.load(std::memory_order_acquire), key);
  }

  // Returns the node that now holds the key, which is another thread's if that came first.
  Node<Move>* insert(std::unique_ptr<Node<Move>> node) {
    std::atomic<Node<Move>*>& head = buckets_[node->key % buckets_.size()].head;
    Node<Move>* first = head.load(std::memory_order_acquire);
    do {
      if (Node<Move>* rival = findFrom(first, node->key)) return rival;
      node->nextInBucket = first;
    } while (!head.compare_exchange_weak(first, node.get(), std::memory_order_acq_rel));
    nodeBytes_.fetch_add(node->bytes(), std::memory_order_relaxed);
    return node.release();
  }

  // No search may be running.
  void grow(Node<Move>& node, std::span<const Option<Move>> options) {
    const std::size_t before = node.bytes();
    node.addEdges(options);
    nodeBytes_.fetch_add(node.bytes() - before, std::memory_order_relaxed);
  }

  // Frees every node that `root` doesn't lead to. No search may be running.
  void keepOnly(Node<Move>* root) {
    markReachable(root);
    for (Bucket& bucket : buckets_) {
      Node<Move>* kept = nullptr;
      for (Node<Move>* node = bucket.head.load(std::memory_order_relaxed); node != nullptr;) {
        Node<Move>* const next = node->nextInBucket;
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

  struct alignas(kCacheLine) Bucket {
    std::atomic<Node<Move>*> head{nullptr};
  };

  static Node<Move>* findFrom(Node<Move>* node, std::uint64_t key) {
    while (node != nullptr && node->key != key) node = node->nextInBucket;
    return node;
  }

  static void markReachable(Node<Move>* root) {
    if (root == nullptr) return;
    root->isReachable = true;
    for (std::vector<Node<Move>*> open{root}; !open.empty();) {
      const Node<Move>* const node = open.back();
      open.pop_back();
      for (const Edge<Move>& edge : node->edges) {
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
