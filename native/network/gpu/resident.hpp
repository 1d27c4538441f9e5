// A network whose weights lie on a device, for all the searches that use it there.
#pragma once

#include <chrono>
#include <memory>

#include "device/accelerator.hpp"
#include "evaluation/back_end.hpp"

namespace yomi::gpu {

// Any thread may call any member.
class Resident {
 public:
  virtual ~Resident() = default;

  // The same network, on the CPU.
  virtual evaluation::BackEnd& onCpu() const = 0;

  virtual int batchSize(BoardSize size) const = 0;

  // Shares batches with other callers. Returns the time that it took, but for any wait for a core.
  virtual std::chrono::duration<double> evaluate(std::span<const evaluation::Query> queries) = 0;
};

}  // namespace yomi::gpu
