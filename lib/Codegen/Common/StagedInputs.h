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

/// Brings tiles of 16-bit [M, N] matrices to the epilogue, ahead of their use,
/// through a ring with slots of `slotBytes`. That may be the ring of operands,
/// where they follow a tile's last step and need no memory of their own.
class StagedMatrices {
public:
  /// The maps' boxes have `kTileRows` rows, and a slot has room for one of
  /// each.
  StagedMatrices(ArrayRef<TensorMap> maps, int64_t subtiles, int64_t slotBytes);

  void produce(const LoadRing &ring, RingCursor &cursor, Int row,
               Int column) const;
  /// Returns this warp's part of each matrix. Call for each subtile of a tile
  /// in order.
  SmallVector<PackedSubtile, 1> consume(const LoadRing &ring,
                                        RingCursor &cursor, Int warp,
                                        int64_t subtile) const;

private:
  SmallVector<TensorMap> maps;
  int64_t subtiles;
  /// A slot has this many boxes of each matrix.
  int64_t perSlot = 1;
};

/// Stages as many of the epilogue's inputs, such as a residual, as fit a slot.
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
  SmallVector<unsigned> getInputs(const WeightGroup &group) const;
  StagedMatrices getMatrices(const WeightGroup &group) const;

  const GemmPlan &plan;
  int64_t slotBytes;
  SmallVector<unsigned> inputs;
  DenseMap<unsigned, TensorMap> maps;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_STAGEDINPUTS_H
