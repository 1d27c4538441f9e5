// The tables for the values between layers. It is a stack, so that a layer mostly gets memory that
// is still in the cache.
#pragma once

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
      const int stride = rows | 1;  // odd, so that the strips don't compete for cache sets
      const std::size_t packs = static_cast<std::size_t>(strips) * stride;
      return {workspace_.reserve(workspace_.taken_++, packs), strips, rows, stride};
    }

   private:
    Workspace& workspace_;
    std::size_t mark_;
  };

  virtual ~Workspace() = default;

 private:
  // The memory at one level of the stack. The others stay where they are.
  virtual Pack* reserve(std::size_t level, std::size_t packs) = 0;

  std::size_t taken_ = 0;
};

}  // namespace yomi::katago
