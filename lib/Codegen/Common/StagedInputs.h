//===- StagedInputs.h - Epilogue inputs through TMA -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_STAGEDINPUTS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_STAGEDINPUTS_H

#include "Codegen/Common/Ring.h"
#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse {

/// Brings 16-bit [M, N] inputs, such as a residual, to the epilogue, ahead of
/// their use, through a ring with slots of `slotBytes`. That may be the ring of
/// operands, where they follow a tile's last step and need no memory of their
/// own.
class StagedInputs {
public:
  StagedInputs(KernelBuilder &k, const GemmPlan &plan, int64_t slotBytes);

  ArrayRef<unsigned> getInputs() const { return inputs; }

  void produce(const LoadRing &ring, RingCursor &cursor,
               const WeightGroup &group, Int row, Int column) const;
  /// Returns this warp's part of each input, by input index. Call for each
  /// subtile of a tile in order.
  DenseMap<unsigned, Subtile> consume(const LoadRing &ring, RingCursor &cursor,
                                      const WeightGroup &group, Int warp,
                                      int64_t subtile) const;

private:
  /// The boxes of one slot: `subtiles` times each of `inputs`.
  struct SlotLayout {
    SmallVector<unsigned> inputs;
    int64_t subtiles = 1;
  };
  SlotLayout getLayout(const WeightGroup &group) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  int64_t boxesPerSlot;
  SmallVector<unsigned> inputs;
  DenseMap<unsigned, TensorMap> maps;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_STAGEDINPUTS_H
