//===- Tcgen05.h - Tensor memory and its MMA --------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel works either with single CTAs or with pairs, which are ranks 2i and
// 2i + 1 of a cluster. The even CTA leads: it issues one MMA for both, to which
// each CTA brings its own 128 rows of A and half of the columns of W.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_BLACKWELL_TCGEN05_H
#define NORMFUSE_LIB_CODEGEN_BLACKWELL_TCGEN05_H

#include "Codegen/Common/Ring.h"
#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse::blackwell {

/// The one or two CTAs that an MMA spans.
class CtaGroup {
public:
  CtaGroup(KernelBuilder &k, const GemmPlan &plan)
      : k(k), size(plan.clusterRows) {}

  int64_t getSize() const { return size; }
  bool isPair() const { return size == 2; }
  Int getRank() const { return k.getRank() % size; }
  Bool leads() const { return getRank() == 0; }

  /// Arrives on `barrier` in every CTA of the group, once all the MMAs that
  /// this thread has issued are complete.
  void commit(Ptr barrier) const;
  /// Copies a box to this CTA, and credits it to `barrier` in the leader.
  void loadBox(Ptr destination, TensorMap map, Int row, Int column,
               Ptr barrier) const;

  /// Arrives once for this warp on `barrier` in the leader, and publishes the
  /// warp's accesses to its own CTA's shared memory.
  void arriveAtLeader(Ptr barrier) const;
  /// Waits, in the leader, for such arrivals.
  void waitInLeader(Ptr barrier, Int parity) const;

private:
  Int getLeaderRank() const { return k.getRank() - getRank(); }

  KernelBuilder &k;
  int64_t size;
};

/// Two accumulator tiles in tensor memory: the MMA thread fills one while the
/// epilogue warps read the other. Tile `ordinal` takes buffer `ordinal % 2`.
class Accumulators {
public:
  Accumulators(KernelBuilder &k, const GemmPlan &plan, const CtaGroup &ctas);

  /// All threads call these, just before and just after `specialize`.
  void allocate() const;
  void deallocate() const;
  /// Returns the address of the allocation. A role reads it once.
  Int getBase() const;

  /// The MMA thread waits until the tile's buffer has been read, runs
  /// `multiply` on the buffer's address, and hands it to the epilogue.
  void produce(Int base, Int ordinal,
               function_ref<void(Int tile)> multiply) const;
  /// Issues one step of K from a stage of operands. The tile starts from zero
  /// unless `accumulate`.
  void multiply(Int tile, Ptr input, Ptr weights, Bool accumulate) const;

  /// Returns which 16 rows of a tile an epilogue warp takes. A warp reaches
  /// only the quarter of the rows given by its index in the CTA, modulo 4.
  static Int getRowBlock(Int warp) { return warp % 4 * 2 + warp / 4; }
  /// Waits for the tile, and returns the address of a block of its rows.
  Int acquire(Int base, Int ordinal, Int rowBlock) const;
  /// Reads 64 columns from each of the `subtiles` of those rows.
  SmallVector<Subtile, 4> read(Int rows, ArrayRef<int64_t> subtiles) const;
  void release(Int ordinal) const;

private:
  static constexpr int64_t kBuffers = 2;

  void inFirstWarp(function_ref<void()> body) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  const CtaGroup &ctas;
  Ptr basePointer;
  Barriers full, empty;
};

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_CODEGEN_BLACKWELL_TCGEN05_H
