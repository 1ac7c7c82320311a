//===- AttentionRings.h - Attention's use of tensor memory ------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tensor memory holds two rings, with a barrier at each arrow:
//
//   a tile's n and z:   prepare -> multiply -> activate -> prepare
//   a block's s and p:  multiply -> activate -> multiply -> multiply
//
// p is packed over the first half of s. There is room to double one ring. With
// one block of keys that is the tiles', so that the next tile is prepared
// early. With many it is the blocks', so that the next scores are.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_BLACKWELL_ATTENTIONRINGS_H
#define NORMFUSE_LIB_CODEGEN_BLACKWELL_ATTENTIONRINGS_H

#include "Codegen/Blackwell/Tcgen05.h"
#include "Plan/AttentionPlan.h"

namespace mlir::normfuse::blackwell {

constexpr int64_t kPrepareWarps = 4;

/// An online softmax rescales z, which therefore cannot start from n.
inline bool addsQueryLast(const AttentionPlan &plan) {
  return plan.innerResidual && plan.isSoftmax() && !plan.isShort();
}

/// Whether z is written before the first MMA. A long span may have no blocks.
inline bool seedsSums(const AttentionPlan &plan) {
  return plan.innerResidual || !plan.isShort();
}

/// Whether to keep what rounding takes from n, so that n can be added later.
inline bool keepsRemainder(const AttentionPlan &plan) {
  return addsQueryLast(plan) && plan.preNorm;
}

/// One use of the ring of tiles, with the addresses of some rows of its slot.
struct TileSlot : RingPosition {
  Int sums, queries, remainder;
};

/// The same for the ring of blocks.
struct BlockSlot : RingPosition {
  Int scores;
};

class AttentionRings {
public:
  AttentionRings(KernelBuilder &k, const AttentionPlan &plan)
      : headSize(plan.headSize),
        tileColumns(headSize + headSize / 2 * (keepsRemainder(plan) ? 2 : 1)),
        blockColumns(plan.getTileKeys()), blockSlots(plan.isShort() ? 1 : 2),
        tileSlots(std::min<int64_t>(
            (kTensorColumns - blockSlots * blockColumns) / tileColumns, 2)),
        prepared(k.allocateBarriers(tileSlots, kPrepareWarps)),
        attended(k.allocateBarriers(tileSlots, 1)),
        drained(k.allocateBarriers(tileSlots, kEpilogueWarps)),
        scored(k.allocateBarriers(blockSlots, 1)),
        weighed(k.allocateBarriers(blockSlots, kEpilogueWarps)),
        summed(k.allocateBarriers(blockSlots, 1)) {}

  /// `rows` is the address of a row's first column.
  TileSlot getTile(Int count, Int rows) const {
    RingPosition use{count, tileSlots};
    Int sums = rows + blockSlots * blockColumns + use.getSlot() * tileColumns;
    return {use, sums, sums + headSize, sums + (headSize + headSize / 2)};
  }

  BlockSlot getBlock(Int count, Int rows) const {
    RingPosition use{count, blockSlots};
    return {use, rows + use.getSlot() * blockColumns};
  }

private:
  int64_t headSize, tileColumns, blockColumns, blockSlots, tileSlots;

public:
  const Barriers prepared, attended, drained;
  const Barriers scored, weighed, summed;
};

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_CODEGEN_BLACKWELL_ATTENTIONRINGS_H
