// Brings a network's queries to a device in batches. Each caller builds its own inputs and reads
// its own outputs, on its own thread, while the device runs the batches of others.
#pragma once

#include <algorithm>
#include <map>
#include <utility>

#include "device/buffer.hpp"
#include "evaluation/queue.hpp"
#include "network/gpu/resident.hpp"
#include "parallel/cores.hpp"
#include "parallel/pool.hpp"

namespace yomi::gpu {

// Where a batch lies on the device.
template <class Inputs, class Outputs>
struct Batch {
  BoardSize size;
  int boards;
  const Inputs* inputs;
  Outputs* outputs;
};

// A `Network` has the weights on the device, and launches the layers. It names its `Cpu` back end,
// its `Inputs` and `Outputs`, and the `Scratch` memory that a batch needs.
template <class Network>
class Batcher final : public Resident {
  using Cpu = typename Network::Cpu;
  using Inputs = typename Network::Inputs;
  using Outputs = typename Network::Outputs;
  using Query = evaluation::Query;

 public:
  // Nothing is asked of the device yet.
  Batcher(std::shared_ptr<Cpu> cpu, device::Device& device)
      : cpu_(std::move(cpu)), device_(device), network_(*cpu_, device.grid().processors) {}

  Cpu& onCpu() const override { return *cpu_; }
  int batchSize(BoardSize size) const override { return network_.batchSize(size); }

  std::chrono::duration<double> evaluate(std::span<const Query> queries) override {
    const auto started = std::chrono::steady_clock::now();
    std::vector<Job> jobs;
    jobs.reserve(queries.size());
    for (const Query& query : queries) jobs.push_back({&query, cpu_->inputsFor(query), {}});
    std::chrono::duration<double> time{};
    {
      const Cores::Absence absence;
      for (auto first = jobs.begin(); first != jobs.end();) {
        const BoardSize size = Cpu::sizeSeen(*first->query);
        const auto end = std::partition(
            first, jobs.end(), [&](const Job& job) { return Cpu::sizeSeen(*job.query) == size; });
        queueFor(size).serve({std::exchange(first, end), end});
      }
      time = std::chrono::steady_clock::now() - started;
    }
    for (const Job& job : jobs) cpu_->answer(*job.query, job.outputs);
    return time;
  }

 private:
  struct Job {
    const Query* query;
    Inputs inputs;
    Outputs outputs;
  };

  // All that one batch in flight needs.
  struct Lane {
    explicit Lane(device::Device& device) : stream(device.openStream()), scratch(*stream) {}

    std::unique_ptr<device::Stream> stream;
    typename Network::Scratch scratch;
    std::vector<Inputs> inputs;
    std::vector<Outputs> outputs;
    device::Buffer<Inputs> inputsOnDevice;
    device::Buffer<Outputs> outputsOnDevice;
  };

  evaluation::Queue<Job>& queueFor(BoardSize size) {
    const auto runBatch = [this, size](std::span<Job* const> jobs) { run(size, jobs); };
    const std::scoped_lock lock(mutex_);
    return queues_
        .try_emplace({size.width, size.height}, batchSize(size), device::Accelerator::kStreams,
                     runBatch)
        .first->second;
  }

  void run(BoardSize size, std::span<Job* const> jobs) {
    typename Pool<Lane>::Loan loan(lanes_, device_);
    Lane& lane = *loan;
    device::Stream& stream = *lane.stream;
    lane.inputs.clear();
    for (const Job* job : jobs) lane.inputs.push_back(job->inputs);
    lane.outputs.resize(jobs.size());
    try {
      network_.launch(
          {size, static_cast<int>(jobs.size()), lane.inputsOnDevice.upload(lane.inputs, stream),
           lane.outputsOnDevice.reserve(jobs.size(), stream)},
          stream, lane.scratch);
      lane.outputsOnDevice.download(lane.outputs, stream);
    } catch (...) {
      loan.discard();  // Its stream may hold half of a batch.
      throw;
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) jobs[i]->outputs = lane.outputs[i];
  }

  std::shared_ptr<Cpu> cpu_;
  device::Device& device_;
  Network network_;
  Pool<Lane> lanes_;
  std::mutex mutex_;
  std::map<std::pair<int, int>, evaluation::Queue<Job>> queues_;  // guarded by `mutex_`
};

}  // namespace yomi::gpu
