//===- Step.h - One warp executing one instruction --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_STEP_H
#define NORMFUSE_LIB_SIMULATOR_STEP_H

#include "Simulator/Clock.h"
#include "Simulator/Decoder.h"
#include "Simulator/Machine.h"
#include "Simulator/Program.h"
#include "Simulator/Shadow.h"
#include "Simulator/Support.h"

#include <cstdint>
#include <optional>
#include <string>

namespace normfuse::sim {

/// Bytes that an address was found to name. Empty after a report.
struct Location {
  explicit operator bool() const { return data != nullptr; }

  uint8_t *data = nullptr;
  /// Set for shared memory only.
  Cta *cta = nullptr;
  uint32_t offset = 0;
  bool readOnly = false;
};

class Step {
public:
  enum Outcome : uint8_t {
    Next,
    /// The active lanes go to the instruction's target.
    Branch,
    /// Done, but the lanes are probably spinning: let others run.
    Yield,
    /// Not done: execute it again later.
    Retry,
    Exit
  };

  Step(Warp &warp, const Instruction &instruction, uint32_t mask)
      : warp(warp), cta(warp.cta), cluster(cta.cluster), launch(cluster.launch),
        instruction(instruction), mask(mask) {}

  SetBits lanes() const { return SetBits(mask); }
  uint64_t get(Slot slot, unsigned lane) const {
    return warp.slots[slot][lane];
  }
  uint64_t get(const Address &address, unsigned lane) const {
    return get(address.base, lane) + address.offset;
  }
  void set(Dest dest, unsigned lane, uint64_t value) {
    warp.slots[dest.slot][lane] = value & dest.mask;
  }
  /// The value of an operand that all active lanes must agree on.
  uint64_t getUniform(Slot slot);

  /// Checks bounds and alignment.
  Location locate(Space space, uint64_t address, unsigned lane, uint64_t bytes,
                  unsigned alignment);
  Location locate(const Address &address, unsigned lane, uint64_t bytes,
                  unsigned alignment) {
    return locate(address.space, get(address, lane), lane, bytes, alignment);
  }
  /// As `locate`, for operands that must be in shared memory.
  Location locateShared(const Address &address, unsigned lane, uint64_t bytes,
                        unsigned alignment);
  /// An offset in the shared memory of the CTA with this rank.
  Location locateInCta(uint64_t rank, uint64_t offset, uint64_t bytes);

  /// Describes an access by this instruction that is complete at `epoch`.
  Access makeAccess(Access::Kind kind, Epoch epoch) const;
  Access makeAccess(Access::Kind kind) const {
    return makeAccess(kind, warp.now);
  }
  /// Checks an access for races if it is to shared memory.
  void touch(const Location &location, uint32_t bytes, const Access &access) {
    if (location.cta)
      touchShared(*this, *location.cta, location.offset, bytes, access);
  }

  void fail(const char *kind, const std::string &detail) {
    launch.fail(kind, warp, instruction, detail);
  }
  /// Reports an operand or a state for which the ISA defines no behaviour.
  void failInvalid(const std::string &detail) { fail("invalid use", detail); }

  Warp &warp;
  Cta &cta;
  Cluster &cluster;
  Launch &launch;
  const Instruction &instruction;
  /// The active lanes, at first never none. A branch may narrow them.
  uint32_t mask;
  Outcome outcome = Next;
  /// The shared address of the mbarrier that the lanes are waiting on.
  uint32_t waitAddress = 0;
};

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_STEP_H
