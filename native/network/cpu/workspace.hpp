// One thread's tables for the values between layers. It is a stack, so that a layer mostly gets
// memory that is still in the cache.
#pragma once

#include <vector>

#include "network/katago/tensor.hpp"

namespace yomi::katago {

class Workspace {
 public:
  // What is taken through a scope is given back at its end.
  class Scope {
   public:
    explicit Scope(Workspace& workspace) : workspace_(workspace), mark_(workspace.taken_) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { workspace_.taken_ = mark_; }

    // It holds whatever was there before.
    Out take(int strips, int rows) {
      auto& buffers = workspace_.buffers_;
      if (workspace_.taken_ == buffers.size()) buffers.emplace_back();
      std::vector<Pack>& buffer = buffers[workspace_.taken_++];
      const int stride = rows | 1;  // odd, so that the strips don't compete for cache sets
      const std::size_t size = static_cast<std::size_t>(strips) * stride;
      if (buffer.size() < size) buffer.resize(size);
      return {buffer.data(), strips, rows, stride};
    }

   private:
    Workspace& workspace_;
    std::size_t mark_;
  };

 private:
  std::vector<std::vector<Pack>> buffers_;
  std::size_t taken_ = 0;
};

}  // namespace yomi::katago
