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

constexpr int64_t kTensorColumns = 512;
/// The depth of one MMA, and how many cover a swizzled row.
constexpr int64_t kSliceDepth = 16;
constexpr int64_t kSlicesPerStep = kTileDepth / kSliceDepth;

/// A barrier orders tcgen05 operations only between these two fences. A commit
/// implies the first.
void fenceBeforeSync(KernelBuilder &k);
void fenceAfterSync(KernelBuilder &k);

/// Sixteen of an operand's depth. In shared memory, operands are blocks of rows
/// with the 128-byte swizzle.
struct Slice {
  /// Rows run along the depth, and `block` holds the slice.
  static Slice alongDepth(Ptr block, int64_t slice);
  /// There is a row per depth, and a block per 64 columns.
  static Slice acrossDepth(Ptr firstBlock, int64_t slice, int64_t blockBytes);
  /// A left operand, as `storePacked` leaves it.
  static Slice inTensorMemory(Int address, int64_t slice);

  Value operand;
  bool transposed = false;
};

/// The one or two CTAs that an MMA spans.
class CtaGroup {
public:
  CtaGroup(KernelBuilder &k, int64_t size) : k(k), size(size) {}

  int64_t getSize() const { return size; }
  bool isPair() const { return size == 2; }
  Int getRank() const { return k.getRank() % size; }
  Bool leads() const { return getRank() == 0; }

  /// Issues an MMA onto `columns` columns of f32 at `sums`, which start from
  /// zero unless `accumulate`. Only MMAs onto the same sums keep their order.
  void multiply(Int sums, int64_t columns, Type type, Slice left, Slice right,
                Bool accumulate) const;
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

/// A CTA's allocation: 128 rows of 32-bit columns. An address is its
/// row << 16 | its column.
class TensorMemory {
public:
  /// `columns` is a power of two from 32 to 512.
  TensorMemory(KernelBuilder &k, const CtaGroup &ctas, int64_t columns);

  /// Runs `roles` with the memory allocated.
  void specialize(ArrayRef<WarpRole> roles) const;
  /// Returns the first address. A role reads it once.
  Int getBase() const;

private:
  KernelBuilder &k;
  const CtaGroup &ctas;
  int64_t columns;
  Ptr basePointer;
};

/// A warp reaches the two blocks of 16 rows given by its index in the CTA,
/// modulo 4. Returns one of them.
inline Int getRowBlock(Int warp, IntOperand half) {
  return warp % 4 * 2 + half;
}
/// Returns the offset of a block of rows.
inline Int getRowOffset(Int rowBlock) { return rowBlock * kSubtileRows << 16; }

/// A packed subtile takes this many columns.
constexpr int64_t kPackedColumns = kSubtileColumns / 2;

/// Waits until a warp may access what another thread's MMAs or stores wrote.
void acquireAsWarp(RingPosition use, Barriers barriers);

/// The loads return when they are complete.
SmallVector<Subtile, 2> loadSubtiles(ArrayRef<Int> addresses);
SmallVector<Subtile, 2> loadColumns(Int address, int64_t columns);
PackedSubtile loadPacked(Int address);
/// The stores are complete, and can be published, after `finishStores`.
void storeSubtile(Int address, const Subtile &values);
void storePacked(Int address, const PackedSubtile &words);
void finishStores(KernelBuilder &k);

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_CODEGEN_BLACKWELL_TCGEN05_H
