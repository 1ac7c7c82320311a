//===- Machine.h - The state of a running kernel ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_MACHINE_H
#define NORMFUSE_LIB_SIMULATOR_MACHINE_H

#include "Simulator/Clock.h"
#include "Simulator/DeviceMemory.h"
#include "Simulator/Program.h"
#include "Simulator/Settings.h"
#include "Simulator/Shadow.h"
#include "Simulator/Support.h"
#include "Simulator/Syntax.h"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

namespace normfuse::sim {

struct Cluster;
struct Cta;
struct Launch;

/// Generic addresses with these upper halves are windows on other spaces.
constexpr uint64_t kSharedWindow = uint64_t{0xFFFE0001} << 32;
constexpr uint64_t kLocalWindow = uint64_t{0xFFFE0002} << 32;
constexpr uint64_t kParamWindow = uint64_t{0xFFFE0003} << 32;

/// As on the hardware, a shared address holds its CTA's rank from this bit up,
/// and a kernel's own data starts after kReservedShared bytes.
constexpr unsigned kRankShift = 24;

constexpr unsigned kTensorLanes = 128;
constexpr unsigned kTensorColumns = 512;
constexpr unsigned kWarpgroupSize = 4;

using Lanes = std::array<uint64_t, kWarpSize>;

/// Asynchronous operations that complete in order, in committed groups.
struct Queue {
  /// Stamps an operation of the group that is still open.
  Epoch open() const { return {agent, committed + 1}; }
  /// The last group that a wait for all but `pending` of them covers.
  Epoch allBut(uint64_t pending) const {
    return {agent, pending < committed ? uint32_t(committed - pending) : 0};
  }

  Agent agent = 0;
  uint32_t committed = 0;
  /// The groups of bulk stores that have not yet reached global memory.
  std::multiset<uint32_t> unwritten;
  /// When the latest tcgen05.commit arrives.
  uint64_t lastDue = 0;
};

enum class QueueKind : uint8_t { Bulk, Copy, Mma, TensorLoad, TensorStore };

/// What wgmma demands of one register.
struct RegisterState {
  /// The groups that last wrote and read it, and the line of that wgmma.
  uint32_t accumulatorOf = 0;
  uint32_t operandOf = 0;
  uint32_t line = 0;
  /// The number of the wgmma.fence that must precede its use by a wgmma.
  uint32_t neededFence = 0;
};

/// Lanes of a warp that are at the same instruction.
struct Path {
  uint32_t pc = 0;
  uint32_t mask = 0;
  /// It has waited or polled in this turn.
  bool resting = false;
  /// Where it last did so, and on which mbarrier if any.
  uint32_t waitPc = 0;
  uint32_t waitAddress = 0;
};

struct Warp {
  Warp(Cta &cta, unsigned index);

  /// Starts a new epoch, so that later accesses are not covered by a clock that
  /// was just handed on or fenced.
  void tick() {
    ++now.time;
    clock.learn(now);
  }
  void releaseTo(Clock &other) {
    other.join(clock);
    tick();
  }
  void fence(Order order) {
    clock.fence(order);
    tick();
  }
  /// Bulk copies and tcgen05.mma have a queue per lane, others one per warp.
  Queue &getQueue(QueueKind kind, unsigned lane = 0);
  Queue *findQueue(QueueKind kind, unsigned lane);

  Cta &cta;
  unsigned index;
  std::vector<Lanes> slots;
  std::vector<uint8_t> local;
  /// Lanes that have not exited.
  uint32_t live = 0;
  std::vector<Path> paths;
  uint64_t sleepsUntil = 0;
  /// Its last turn did nothing that another warp could see.
  bool wasIdle = false;

  Epoch now;
  Clock clock;
  /// The clock at the last tcgen05.fence::after_thread_sync.
  Clock tensorFenced;
  std::map<unsigned, Queue> queues;

  /// The named barrier that it waits at, and what that barrier reduced.
  std::optional<unsigned> barrier;
  unsigned barrierVotes = 0;
  unsigned barrierVoters = 0;
  /// Lanes that have arrived at the cluster barrier and not yet waited, and
  /// those among them whose barrier has not completed.
  uint32_t clusterArrived = 0;
  uint32_t clusterBlocked = 0;
  unsigned registersPerThread = 0;

  Queue wgmma;
  uint32_t wgmmaRetired = 0;
  uint32_t wgmmaFences = 0;
  std::vector<RegisterState> registerStates;
};

struct Mbarrier {
  /// Stamps an operation that the current phase waits for.
  Epoch currentPhase() const { return {completed.agent, completed.time + 1}; }

  /// Counts phases across initialisations, unlike `phase`.
  Epoch completed;
  uint32_t phase = 0;
  uint32_t expected = 0;
  uint32_t pending = 0;
  int64_t bytesPending = 0;
  /// Copies that will complete on it, and the line of the latest.
  uint32_t copiesInFlight = 0;
  uint32_t copyLine = 0;
  /// What arrivals have released so far, and up to the last complete phase.
  Clock gathered;
  Clock released;
};

struct NamedBarrier {
  /// In threads. Zero stands for all that have not exited.
  unsigned expected = 0;
  unsigned arrived = 0;
  unsigned votes = 0;
  unsigned voters = 0;
  Clock gathered;
};

struct TensorMemory {
  struct Allocation {
    unsigned columns;
    uint32_t line;
  };

  uint32_t &at(unsigned lane, unsigned column) {
    return words[lane * kTensorColumns + column];
  }

  std::vector<uint32_t> words;
  Shadow shadow;
  /// By first column.
  std::map<unsigned, Allocation> allocations;
  unsigned lastRequest = kTensorColumns;
  bool relinquished = false;
  /// How many collective allocations and deallocations it has begun.
  unsigned pairOperations = 0;
};

struct Cta {
  Cta(Cluster &cluster, unsigned rank);

  uint32_t getSharedAddress(uint64_t offset) const {
    return (rank << kRankShift) + kReservedShared + offset;
  }
  /// Completes the barrier if enough warps have arrived or exited.
  void updateBarrier(unsigned id);

  Cluster &cluster;
  unsigned rank;
  std::array<uint32_t, 3> id{};
  /// The position in the grid, x varying fastest.
  uint64_t index = 0;
  std::vector<std::unique_ptr<Warp>> warps;
  unsigned liveWarps = 0;
  /// What the warps that have exited knew.
  Clock exitClock;

  std::vector<uint8_t> shared;
  Shadow sharedShadow;
  std::map<uint32_t, Mbarrier> mbarriers;
  std::array<NamedBarrier, 16> barriers;
  TensorMemory tensor;
  /// Registers per thread that setmaxnreg has given up, summed over warps.
  unsigned spareRegisters = 0;
};

struct Cluster {
  Cluster(Launch &launch, uint64_t index);

  Agent addAgent() { return agents++; }
  /// Runs `completion` in a later round, not before `earliest`; returns which.
  uint64_t defer(std::function<void()> completion, uint64_t earliest = 0);
  /// Completes the cluster barrier if every live thread has arrived.
  void updateBarrier();

  Launch &launch;
  std::array<uint32_t, 3> id;
  std::vector<std::unique_ptr<Cta>> ctas;
  unsigned liveCtas = 0;
  Agent agents = 0;
  std::multimap<uint64_t, std::function<void()>> completions;

  Clock barrierGathered;
  Clock barrierReleased;
  /// What has been released through each flag in memory, by host address.
  std::map<const uint8_t *, Clock> flags;
};

struct LaunchShape {
  Dim3 grid;
  Dim3 block;
  Dim3 cluster;
  uint32_t dynamicShared = 0;
  /// How many clusters run at a time.
  uint64_t residentClusters = 1;
};

struct Launch {
  Launch(const Kernel &kernel, const LaunchShape &shape,
         const Settings &settings, const DeviceMemory &memory)
      : kernel(kernel), shape(shape), settings(settings), memory(memory),
        randomState(settings.seed) {}

  /// Runs the grid to its end or to the first report.
  void run();

  /// Roughly the host memory that the resident clusters take.
  uint64_t estimateBytes() const;
  uint32_t sharedBytes() const {
    return kernel.dynamicSharedOffset() + shape.dynamicShared;
  }
  Dim3 clusterGrid() const;

  /// A seeded number below `bound`, the same on every platform.
  uint64_t random(uint64_t bound);
  /// How many rounds a warp sleeps, or an asynchronous operation takes.
  uint64_t randomDelay();

  bool failed() const { return !report.empty(); }
  void fail(const char *kind, const Warp &warp, const Instruction &instruction,
            const std::string &detail);

  const Kernel &kernel;
  LaunchShape shape;
  const Settings &settings;
  const DeviceMemory &memory;
  std::vector<uint8_t> parameters;

  uint64_t randomState;
  uint64_t round = 0;
  uint64_t steps = 0;
  /// Counts events that could end another warp's wait.
  uint64_t progress = 0;
  /// Polling a new address is progress; polling an old one is not.
  std::unordered_set<const uint8_t *> polled;

  std::string report;
  /// The forms of MMA, tensor copy and tensor-memory access that have run.
  std::set<std::string> forms;
};

/// The registers per thread that ptxas may give a kernel at most.
unsigned getRegisterBudget(const Kernel &kernel, uint64_t threads);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_MACHINE_H
