//===- Accumulators.h - A GEMM's tiles in tensor memory ---------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_BLACKWELL_ACCUMULATORS_H
#define NORMFUSE_LIB_CODEGEN_BLACKWELL_ACCUMULATORS_H

#include "Codegen/Blackwell/Tcgen05.h"

namespace mlir::normfuse::blackwell {

/// Two tiles of sums: the MMA thread fills one while the epilogue warps read
/// the other. A tile's ordinal chooses its buffer.
class Accumulators {
public:
  static constexpr int64_t kBuffers = 2;

  Accumulators(KernelBuilder &k, const GemmPlan &plan, const CtaGroup &ctas)
      : k(k), columns(plan.tileColumns), ctas(ctas),
        full(k.allocateBarriers(kBuffers, 1)),
        empty(k.allocateBarriers(kBuffers, kEpilogueWarps * ctas.getSize())) {}

  /// The MMA thread waits until the buffer has been read, runs `multiply` on
  /// its address, and hands it to the epilogue.
  void produce(Int base, Int ordinal,
               function_ref<void(Int sums)> multiply) const {
    RingPosition use{ordinal, kBuffers};
    ctas.waitInLeader(empty[use.getSlot()], use.getPhase() ^ 1);
    fenceAfterSync(k);
    multiply(base + use.getSlot() * columns);
    ctas.commit(full[use.getSlot()]);
  }

  /// An epilogue warp waits for the tile, and gets the address of its rows.
  Int acquire(Int base, Int ordinal, Int rowBlock) const {
    RingPosition use{ordinal, kBuffers};
    acquireAsWarp(use, full);
    return base + getRowOffset(rowBlock) + use.getSlot() * columns;
  }

  void release(Int ordinal) const {
    fenceBeforeSync(k);
    ctas.arriveAtLeader(empty[RingPosition{ordinal, kBuffers}.getSlot()]);
  }

private:
  KernelBuilder &k;
  int64_t columns;
  const CtaGroup &ctas;
  Barriers full, empty;
};

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_CODEGEN_BLACKWELL_ACCUMULATORS_H
