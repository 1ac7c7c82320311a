//===- Instructions.h - PTX instructions that both chips have ---*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_INSTRUCTIONS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_INSTRUCTIONS_H

#include "Codegen/Common/KernelBuilder.h"

#include <optional>

namespace mlir::normfuse {

Attribute getTarget(MLIRContext *context, Chip chip);

/// Emits volatile inline PTX, for an instruction that MLIR lacks.
SmallVector<Value> inlinePtx(KernelBuilder &k, const Twine &text,
                             const Twine &constraints, ValueRange operands,
                             TypeRange results = {});
/// Returns 32-bit values unchanged, but keeps LLVM from moving their uses up or
/// their definitions down across this point.
SmallVector<Value> pin(KernelBuilder &k, ValueRange values);
template <typename T,
          typename = std::enable_if_t<std::is_base_of_v<Register, T>>>
T pin(T value) {
  return T(value.getBuilder(), pin(value.getBuilder(), Value(value)).front());
}
Value packStruct(KernelBuilder &k, ValueRange members);
SmallVector<Value> unpackStruct(KernelBuilder &k, Value structure);

//===----------------------------------------------------------------------===//
// Threads, warps and clusters
//===----------------------------------------------------------------------===//

Int getThreadIndex(KernelBuilder &k);
Int getCtaIndex(KernelBuilder &k);
Int getCtaCount(KernelBuilder &k);
Int getClusterRank(KernelBuilder &k);
void setRegisterCount(KernelBuilder &k, int64_t count, bool increase);

/// Returns true in one lane of a converged warp, and in the same one each time.
Bool elect(KernelBuilder &k);
Bool anyLane(Bool condition);
Int countLanes(Bool condition);
Int shuffleFrom(Int value, Int lane);
Float shuffleFrom(Float value, Int lane);
Float shuffleXor(Float value, int64_t mask);
void syncWarp(KernelBuilder &k);
void syncCta(KernelBuilder &k);
/// Synchronises one role's `warps` warps. Only one role of a kernel may.
void syncRole(KernelBuilder &k, int64_t warps);
/// Publishes only what `fenceBarrierInit` covers, which saves a GPU-wide fence.
void syncClusterAtEntry(KernelBuilder &k);
void syncCluster(KernelBuilder &k);

/// Returns the same shared address in CTA `rank` of the cluster.
Ptr mapToPeer(Ptr pointer, Int rank);

//===----------------------------------------------------------------------===//
// mbarriers
//===----------------------------------------------------------------------===//

void initBarrier(Ptr barrier, int64_t arrivals);
void fenceBarrierInit(KernelBuilder &k);
/// The barrier may be a peer's. Such an arrival publishes no data: at cluster
/// scope it would cost a GPU-wide fence.
void arrive(Ptr barrier);
void arriveExpecting(Ptr barrier, IntOperand bytes);
/// Waits until the phase of this parity has ended. On a fresh barrier, a wait
/// for parity 1 passes.
void waitFor(Ptr barrier, Int parity);
/// These two pay that fence, to order accesses to global memory in a cluster.
void arriveReleasing(Ptr barrier);
void waitAcquiring(Ptr barrier, Int parity);

//===----------------------------------------------------------------------===//
// Data movement
//===----------------------------------------------------------------------===//

/// Copies a box to shared memory, in every CTA of `multicast` if given, and
/// credits its bytes to `barrier` there. What lies outside the matrix is zero.
void loadBox(Ptr destination, TensorMap map, Int row, Int column, Ptr barrier,
             std::optional<Int> multicast = std::nullopt);
/// Copies a box from shared memory, clipped to the matrix.
void storeBox(Ptr source, TensorMap map, Int row, Int column);
/// The same for any rank, with the innermost coordinate first.
void loadBox(Ptr destination, TensorMap map, ValueRange coordinates,
             Ptr barrier, std::optional<Int> multicast = std::nullopt);
void storeBox(Ptr source, TensorMap map, ValueRange coordinates);
/// Asks L2 for a box that will be loaded soon.
void prefetchBox(TensorMap map, Int row, Int column);
void commitStores(KernelBuilder &k);
/// Waits until all but `pending` groups of stores have read their source.
void waitForStoreReads(KernelBuilder &k, int64_t pending);
void waitForStores(KernelBuilder &k);
/// Orders this thread's shared-memory accesses with later TMA and MMA ones.
void fenceAsyncProxy(KernelBuilder &k);

/// Moves a 16x16 block of 16-bit elements; each lane gives one row address.
/// With `transposed`, each 8x8 quarter arrives transposed.
SmallVector<Int, 4> loadMatrices(Ptr row, bool transposed = false);
void storeMatrices(Ptr row, ArrayRef<Int> words);

/// Returns `sums` plus the product of a 16x16 and a 16x8 block of `type`, which
/// are four and two words in each lane.
SmallVector<Float, 4> multiplyInWarp(ArrayRef<Int> left, ArrayRef<Int> right,
                                     ArrayRef<Float> sums, Type type);

/// Stores 2 or 4 words in a peer and credits them to its barrier.
void storeToPeer(Ptr destination, ArrayRef<Int> words, Ptr barrier);
/// Accesses 2 or 4 words of global memory, each pair of them atomically.
void storeRelaxed(Ptr destination, ArrayRef<Int> words);
SmallVector<Int, 4> loadRelaxed(Ptr source, int count);
/// Brings a word of global memory into L1.
void touch(Ptr source);

//===----------------------------------------------------------------------===//
// Special functions, each within 2 ulp
//===----------------------------------------------------------------------===//

Float rsqrt(Float x);
Float exp2(Float x);
/// Flushes denormals, of the argument and of the result.
Float reciprocal(Float x);
Float divide(Float a, Float b);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_INSTRUCTIONS_H
