//===- OperandRing.h - Stages of A and W ------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A slot passes from role to role, with a barrier at each arrow:
//
//   no pre-norm:  load -> multiply -> load
//   pre-norm:     load -> multiply -> statistics -> load
//   with a gain:  load -> statistics -> multiply -> load
//
// Without a gain the statistics come last because a pair's loads are counted in
// the leader alone: the other CTA first hears of them from the MMA's commit.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_BLACKWELL_OPERANDRING_H
#define NORMFUSE_LIB_CODEGEN_BLACKWELL_OPERANDRING_H

#include "Codegen/Blackwell/Tcgen05.h"

namespace mlir::normfuse::blackwell {

constexpr int64_t kStatisticsWarps = 4;

class OperandRing {
public:
  /// `memory` has room for the plan's stages.
  OperandRing(KernelBuilder &k, const GemmPlan &plan, const CtaGroup &ctas,
              Ptr memory);

  /// The load thread waits for the slot, and fills it with a step of a tile.
  void load(RingPosition position, const WeightGroup &group, Int row,
            Int column, Int step) const;
  /// The load thread waits for every slot, so that no arrival outlives the CTA.
  void drain(RingCursor &cursor) const;

  /// The MMA thread waits for the slot, and multiplies it onto `sums`, which
  /// start from zero unless `accumulate`.
  void multiply(RingPosition position, Int sums, Bool accumulate) const;

  /// A statistics warp waits for the slot, and runs `access` on A, which may
  /// rewrite it if the norm has a gain.
  void inspect(RingPosition position,
               function_ref<void(Ptr input)> access) const;

private:
  Ptr getSlot(RingPosition position) const;
  /// Returns how many of each weight's columns this CTA loads for a tile.
  int64_t getWidth(const WeightGroup &group) const;
  void copy(Ptr destination, TensorMap map, Int row, Int column,
            Ptr barrier) const;
  void loadWeights(Ptr destination, ArrayRef<unsigned> indices, int64_t width,
                   Int column, Int depth, Ptr barrier) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  const CtaGroup &ctas;
  bool hasGain;
  Ptr memory;
  TensorMap input;
  SmallVector<TensorMap> weights;
  /// `vacant` is whichever of the others comes last.
  Barriers loaded, multiplied, inspected, vacant;
};

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_CODEGEN_BLACKWELL_OPERANDRING_H
