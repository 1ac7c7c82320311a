//===- Shadow.h - Race detection in shared and tensor memory ----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_SHADOW_H
#define NORMFUSE_LIB_SIMULATOR_SHADOW_H

#include "Simulator/Clock.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace normfuse::sim {

struct Cta;
class Step;

/// One remembered access to part of a cell.
struct Access {
  enum Kind : uint8_t {
    // Reads.
    Load,
    StrongLoad,
    /// An mbarrier operation from another CTA.
    RemoteSignal,
    BulkRead,
    MmaOperandRead,
    TensorLoad,
    MmaTensorRead,
    // Writes.
    Store,
    StrongStore,
    MbarrierInit,
    /// cp.async and st.async: asynchronous, but in the generic proxy.
    CopyWrite,
    AsyncStore,
    BulkWrite,
    TensorStore,
    MmaWrite,
    TensorFree
  };

  bool writes() const { return kind >= Store; }

  Epoch epoch;
  /// Bytes of a shared cell, or lanes of a tensor cell.
  uint32_t mask = 0;
  uint32_t line = 0;
  /// Equal for MMAs with the same accumulator and shape, which stay in order.
  uint32_t pipeline = 0;
  /// Who issued it.
  uint8_t rank = 0;
  uint8_t warp = 0;
  Kind kind = Load;
  /// A store of the bytes that were already there.
  bool redundant = false;
};

/// The accesses to each cell that no later write is known to follow. A cell of
/// shared memory is 16 bytes; one of tensor memory is 32 lanes of a column.
using Shadow = std::vector<std::vector<Access>>;

constexpr unsigned kCellBytes = 16;

/// Reports if `access`, by the warp of `step`, is not properly ordered after
/// the earlier ones it conflicts with, then remembers it. The range is valid.
void touchShared(Step &step, Cta &cta, uint32_t offset, uint32_t bytes,
                 Access access);
void touchTensor(Step &step, Cta &cta, unsigned quarter, unsigned column,
                 const Access &access);

/// As `touchTensor`, but leaves no trace.
void checkTensor(Step &step, const Cta &cta, unsigned quarter, unsigned column,
                 const Access &access);

/// Reports unless the mbarrier's initialisation is intact and happens before.
bool checkMbarrierInitialized(Step &step, Cta &cta, uint32_t offset);

/// Reports accesses to an exiting CTA's shared memory that may outlive it.
void checkNothingOutlives(Step &step, Cta &cta);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_SHADOW_H
