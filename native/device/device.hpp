// The little that Yomi asks of a GPU: memory, copies and kernels. All else is done on this side of
// the interface, where it can be tested without one. A failure is an exception.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace yomi::device {

struct Launch;

// It may outlive its stream and its device.
using Memory = std::unique_ptr<void, void (*)(void*)>;

// Work that a device does in order, while the host goes on. One thread uses it at a time.
class Stream {
 public:
  virtual ~Stream() = default;

  // It holds rubbish, and any stream of the device may use it.
  virtual Memory allocate(std::size_t bytes) = 0;

  // What these are given must last until the stream is finished.
  virtual void upload(std::span<const std::byte> from, void* to) = 0;
  virtual void launch(const Launch& launch) = 0;

  // Sleeps until all is done.
  virtual void finish() = 0;
  // Finishes first.
  virtual void download(const void* from, std::span<std::byte> to) = 0;
};

// How games are spread over a device.
struct Grid {
  int processors;          // fewer blocks than this leave part of the device idle
  int blocksPerProcessor;  // at most, in one launch
  int threadsPerBlock;

  constexpr int blocks() const { return processors * blocksPerProcessor; }
};

// Any thread may call any member.
class Device {
 public:
  virtual ~Device() = default;
  virtual std::string name() const = 0;
  virtual Grid grid() const = 0;
  virtual std::unique_ptr<Stream> openStream() = 0;
};

}  // namespace yomi::device
