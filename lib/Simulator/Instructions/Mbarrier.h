//===- Mbarrier.h - Signals on mbarriers ------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_MBARRIER_H
#define NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_MBARRIER_H

#include "Simulator/Clock.h"
#include "Simulator/Machine.h"
#include "Simulator/Program.h"
#include "Simulator/Step.h"

#include <cstdint>
#include <optional>

namespace normfuse::sim {

/// An mbarrier as one instruction uses it. It can outlive the step, to signal
/// the completion of an asynchronous operation.
class MbarrierUse {
public:
  /// Fails, with a report, unless an initialised mbarrier is at `location`.
  static std::optional<MbarrierUse> find(Step &step, const Location &location);

  Mbarrier &get() const { return *barrier; }

  /// Notes a signal from another CTA, which the owner must not exit before.
  void noteRemoteSignal(Step &step, Epoch epoch) const;

  void arrive(uint64_t count, const Clock &clock) const;
  void expectBytes(int64_t bytes) const;

  /// Makes the current phase wait for a copy, and returns that phase.
  Epoch beginCopy() const;
  void completeCopy(uint32_t bytes) const;

private:
  MbarrierUse(Step &step, const Location &location)
      : warp(&step.warp), instruction(&step.instruction), location(location),
        barrier(&location.cta->mbarriers[location.offset]) {}

  void fail(const char *kind, const std::string &detail) const;
  void completePhaseIfReady() const;

  Warp *warp;
  const Instruction *instruction;
  Location location;
  Mbarrier *barrier;
};

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_MBARRIER_H
