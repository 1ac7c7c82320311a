//===- PartialSums.h - Sums across CTAs, in a fixed order -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_PARTIALSUMS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_PARTIALSUMS_H

#include "Codegen/Common/KernelBuilder.h"
#include "Plan/PartialSumPlan.h"

namespace mlir::normfuse {

/// Lets the teams of a persistent kernel add up results without atomics, so
/// that a device gives the same bits on every run. Each team stores its terms,
/// and a follow-up kernel adds them. Without teams the results are zero.
class PartialSums {
public:
  /// Create before `specialize`. A plan without results adds nothing.
  PartialSums(KernelBuilder &k, PartialSumPlan plan, Value workspace);

  /// Returns where the terms of `init` go: an f32 buffer of its shape, aligned
  /// to 16 bytes. Team t has the parts from t * `partsPerTeam` on. They start
  /// as garbage, and the team must store every element, even if it has no work.
  Buffer getTerms(Value init, Int part) const;

  /// Takes the place of `KernelBuilder::finish`.
  /// With `pooled`, the plan is for one team, whose parts any number of teams
  /// fill between them.
  Kernel finish(KernelGrid grid, bool pooled = false) const;

private:
  Kernel emitFollowUp(bool pooled) const;

  KernelBuilder &k;
  PartialSumPlan plan;
  Value workspace;
  Ptr parts;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_PARTIALSUMS_H
