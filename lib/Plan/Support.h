//===- Support.h - What the kernels can do ----------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_SUPPORT_H
#define NORMFUSE_LIB_PLAN_SUPPORT_H

#include "normfuse/Dialect/NormFuse.h"

#include <optional>
#include <string>

namespace mlir::normfuse {

/// Why an op has no kernel, and what its author could change.
struct Refusal {
  /// Emits "`summary`: reason; suggestion".
  LogicalResult emitError(Operation *op, StringRef summary) const {
    return op->emitOpError(summary) << ": " << reason << "; " << suggestion;
  }

  std::string reason;
  std::string suggestion;
};

/// Refuses a kernel whose shared memory an SM cannot hold.
std::optional<Refusal> checkSharedBytes(int64_t bytes, int64_t stages,
                                        StringRef suggestion);

/// Returns why `chip` has no kernel for `op`, or nothing if it has one. The op
/// need not be in a block, and may still carry a gain that scheduling folds.
std::optional<Refusal> findRefusal(GemmOpInterface op, Chip chip);
std::optional<Refusal> findRefusal(AttentionOpInterface op, Chip chip);
std::optional<Refusal> findRefusal(FoldGainOp op);

/// Returns whether the kernel needs `fold_gain` applied to the weights first.
bool needsPreparation(NormGemmOp op);

/// Returns the schedule of an op that has a kernel.
ScheduleAttr getDefaultSchedule(GemmOpInterface op, Chip chip);
ScheduleAttr getDefaultSchedule(AttentionOpInterface op, Chip chip);

/// Emits an error with cause and remedy unless every variant can be built.
LogicalResult verifySchedule(GemmOpInterface op, ScheduleAttr schedule);
LogicalResult verifySchedule(AttentionOpInterface op, ScheduleAttr schedule);

/// Returns the workspace that the most demanding variant needs; often zero.
int64_t getWorkspaceBytes(GemmOpInterface op, ScheduleAttr schedule);
int64_t getWorkspaceBytes(AttentionOpInterface op, ScheduleAttr schedule);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_SUPPORT_H
