//===- WeightGradSums.h - The tiles of a weight's gradient ------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_WEIGHTGRADSUMS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_WEIGHTGRADSUMS_H

#include "Codegen/Common/PartialSums.h"
#include "Codegen/Common/Subtile.h"
#include "Plan/WeightGradPlan.h"

namespace mlir::normfuse {

/// Deals the work of a `weight_grad` to CTAs, and stores what they add up.
class WeightGradSums {
public:
  /// A CTA's tile, and some steps of the rows; perhaps none.
  struct Unit {
    Int feature, column, split;
    Int firstStep, endStep;
  };
  /// The steps of a unit that the tensor cores add up without a break.
  struct Run {
    Int firstStep, endStep;
  };

  WeightGradSums(KernelBuilder &k, const WeightGradPlan &plan, Int rows);

  void forEachUnit(function_ref<void(const Unit &)> body) const;
  /// Every unit has at least one run.
  void forEachRun(const Unit &unit, function_ref<void(const Run &)> body) const;
  /// Takes the sums of a run for a warp's 16 features, and stores the totals
  /// after the unit's last.
  void add(const Unit &unit, const Run &run, Int rowBlock, int64_t subtile,
           const Subtile &values) const;

  Kernel finish() const;

private:
  void store(const Unit &unit, Int rowBlock, int64_t subtile,
             Subtile totals) const;

  KernelBuilder &k;
  const WeightGradPlan &plan;
  Int rows;
  PartialSums partialSums;
  /// Only if the rows are not split.
  std::optional<Buffer> output, gain;
  /// Only with several runs.
  Ptr carries;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_WEIGHTGRADSUMS_H
