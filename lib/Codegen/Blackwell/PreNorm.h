//===- PreNorm.h - The statistics warps -------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_BLACKWELL_PRENORM_H
#define NORMFUSE_LIB_CODEGEN_BLACKWELL_PRENORM_H

#include "Codegen/Blackwell/OperandRing.h"
#include "Codegen/Common/LazyNorm.h"

namespace mlir::normfuse::blackwell {

/// The norm of a `norm_gemm`. Four warps sum the squares of A as it passes
/// through the ring, apply the gain to it there, and hand each tile's totals to
/// the epilogue warps through shared memory.
class PreNorm : public LazyNorm {
public:
  PreNorm(KernelBuilder &k, const GemmPlan &plan, Int rows);

  /// Runs one of the statistics warps.
  void emitStatistics(const TileScheduler &tiles, const OperandRing &ring,
                      Int warp) const;
  /// An epilogue warp waits for the totals of its rows.
  Totals takeTotals(Tile tile, Int rowBlock) const;

private:
  /// Returns this lane's part of a step of A, as it was before the gain.
  SmallVector<SmallVector<Int, 4>> readStep(const OperandRing &ring,
                                            RingPosition position, Int warp,
                                            Int step) const;
  Ptr getTotalsAddress(RingPosition use, Int row) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  Ptr totals;
  Barriers full, empty;
};

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_CODEGEN_BLACKWELL_PRENORM_H
