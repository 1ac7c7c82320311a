//===- Tcgen05.cpp - Tensor memory and its MMA ----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/Tcgen05.h"

#include "Codegen/Common/Instructions.h"
#include "Codegen/Common/OperandLoader.h"

#include "mlir/Dialect/LLVMIR/NVVMDialect.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;
using NVVM::NVVMMemorySpace;

/// The depth of one MMA, in elements and in bytes.
constexpr int64_t kMmaDepth = 16;
constexpr int64_t kMmaDepthBytes = 2 * kMmaDepth;

static Type getPointerType(KernelBuilder &k, NVVMMemorySpace space) {
  return k.getType<LLVM::LLVMPointerType>(static_cast<unsigned>(space));
}

/// An address in tensor memory is its row << 16 | its column.
static Value asTensorPointer(Int address) {
  KernelBuilder &k = address.getBuilder();
  return LLVM::IntToPtrOp::create(k, getPointerType(k, NVVMMemorySpace::Tensor),
                                  Value(address));
}

static NVVM::CTAGroupKind getKind(const CtaGroup &ctas) {
  return ctas.isPair() ? NVVM::CTAGroupKind::CTA_2 : NVVM::CTAGroupKind::CTA_1;
}

/// A barrier orders tcgen05 operations only between these two fences.
static void fenceBeforeSync(KernelBuilder &k) {
  NVVM::Tcgen05FenceOp::create(k, NVVM::Tcgen05FenceKind::BEFORE_THREAD_SYNC);
}

static void fenceAfterSync(KernelBuilder &k) {
  NVVM::Tcgen05FenceOp::create(k, NVVM::Tcgen05FenceKind::AFTER_THREAD_SYNC);
}

//===----------------------------------------------------------------------===//
// CtaGroup
//===----------------------------------------------------------------------===//

void CtaGroup::commit(Ptr barrier) const {
  Value bothCtas;
  if (isPair())
    bothCtas = (k.getInt(0b11) << getLeaderRank()).resize(16);
  NVVM::Tcgen05CommitOp::create(k, barrier, bothCtas, getKind(*this));
}

void CtaGroup::loadBox(Ptr destination, TensorMap map, Int row, Int column,
                       Ptr barrier) const {
  if (!isPair())
    return normfuse::loadBox(destination, map, row, column, barrier);
  // The op's type has no room for a peer's barrier, but the instruction has.
  Value inLeader = LLVM::IntToPtrOp::create(
      k, barrier.getType(),
      Value(mapToPeer(barrier, getLeaderRank()).getAddress()));
  NVVM::CpAsyncBulkTensorGlobalToSharedClusterOp::create(
      k,
      LLVM::AddrSpaceCastOp::create(
          k, getPointerType(k, NVVMMemorySpace::SharedCluster), destination),
      map.descriptor, ValueRange{column, row}, inLeader, ValueRange(), Value(),
      Value(), NVVM::TMALoadMode::TILE, /*isCTAOnly=*/false,
      k.getAttr<NVVM::CTAGroupKindAttr>(getKind(*this)), Value());
}

// Releasing and acquiring at cluster scope would cost a GPU-wide fence and an
// invalidation of L1. The fences that cover shared memory alone cost neither.

void CtaGroup::arriveAtLeader(Ptr barrier) const {
  if (!isPair())
    return arriveAsWarp(barrier);
  syncWarp(k);
  k.when(k.getLane() == 0, [&] {
    NVVM::FenceSyncRestrictOp::create(k, NVVM::MemOrderKind::RELEASE);
    NVVM::MBarrierArriveOp::create(
        k, Type(), mapToPeer(barrier, getLeaderRank()), Value(),
        NVVM::MemScopeKind::CLUSTER, /*relaxed=*/true);
  });
}

void CtaGroup::waitInLeader(Ptr barrier, Int parity) const {
  if (!isPair())
    return waitFor(barrier, parity);
  k.repeatUntil([&] {
    return Bool(k, NVVM::MBarrierTryWaitOp::create(
                       k, k.getI1Type(), barrier, parity, Value(),
                       NVVM::MemScopeKind::CLUSTER, /*relaxed=*/true));
  });
  NVVM::FenceSyncRestrictOp::create(k, NVVM::MemOrderKind::ACQUIRE);
}

//===----------------------------------------------------------------------===//
// Descriptors
//===----------------------------------------------------------------------===//

/// Returns the descriptor of an operand with the 128-byte swizzle, whose groups
/// of eight rows are adjacent. `offset` moves it within a step.
static Int describeOperand(Ptr operand, int64_t offset, int64_t leadingBytes) {
  constexpr int64_t kStride = (8 * kSwizzleBytes >> 4) << 32;
  constexpr int64_t kVersion = int64_t(1) << 46;
  constexpr int64_t kSwizzle128 = int64_t(2) << 61;
  // Only the low word varies, so its arithmetic stays in 32 bits.
  Int low = ((operand.getAddress() & 0x3FFFF) >> 4) +
            ((leadingBytes >> 4) << 16 | offset >> 4);
  return low.resize(64) | (kSwizzle128 | kVersion | kStride);
}

/// For an operand whose rows run along K, the leading offset is unused.
static Int describeAlongDepth(Ptr operand, int64_t slice) {
  return describeOperand(operand, slice * kMmaDepthBytes, /*leadingBytes=*/16);
}

static Int describeWeights(Ptr weights, int64_t slice, WeightLayout layout) {
  if (layout == WeightLayout::NK)
    return describeAlongDepth(weights, slice);
  return describeOperand(weights, slice * kMmaDepth * kSwizzleBytes,
                         kWeightBlockBytes);
}

static int64_t describeInstruction(const GemmPlan &plan, const CtaGroup &ctas) {
  constexpr int64_t kF32Result = 1;
  int64_t type = plan.elementType.isBF16() ? 1 : 0;
  int64_t transposeB = plan.layout == WeightLayout::KN ? 1 : 0;
  int64_t m = kTileRows * ctas.getSize(), n = plan.tileColumns;
  return kF32Result << 4 | type << 7 | type << 10 | transposeB << 16 |
         (n >> 3) << 17 | (m >> 4) << 24;
}

//===----------------------------------------------------------------------===//
// Accumulators
//===----------------------------------------------------------------------===//

Accumulators::Accumulators(KernelBuilder &k, const GemmPlan &plan,
                           const CtaGroup &ctas)
    : k(k), plan(plan), ctas(ctas), basePointer(k.allocateShared(4, 4)),
      full(k.allocateBarriers(kBuffers, 1)),
      empty(k.allocateBarriers(kBuffers, kEpilogueWarps * ctas.getSize())) {}

void Accumulators::inFirstWarp(function_ref<void()> body) const {
  k.when(getThreadIndex(k) < kWarpSize, body);
}

void Accumulators::allocate() const {
  // A pair allocates together, so both CTAs must be running.
  if (ctas.isPair())
    syncClusterAtEntry(k);
  inFirstWarp([&] {
    NVVM::Tcgen05AllocOp::create(
        k, basePointer, k.getInt(kBuffers * plan.tileColumns), getKind(ctas));
    NVVM::Tcgen05RelinquishAllocPermitOp::create(k, getKind(ctas));
    fenceBeforeSync(k);
  });
  // A cluster's first meeting, in `specialize`, publishes only its barriers.
  if (plan.getClusterSize() > 1)
    syncCta(k);
}

void Accumulators::deallocate() const {
  // A cluster has met at the end of `specialize`.
  syncWarp(k);
  if (plan.getClusterSize() == 1)
    syncCta(k);
  inFirstWarp([&] {
    fenceAfterSync(k);
    NVVM::Tcgen05DeallocOp::create(k, asTensorPointer(getBase()),
                                   k.getInt(kBuffers * plan.tileColumns),
                                   getKind(ctas));
  });
}

Int Accumulators::getBase() const { return loadWords(basePointer, 1).front(); }

void Accumulators::produce(Int base, Int ordinal,
                           function_ref<void(Int)> multiply) const {
  RingPosition use{ordinal, kBuffers};
  ctas.waitInLeader(empty[use.getSlot()], use.getPhase() ^ 1);
  multiply(base + use.getSlot() * plan.tileColumns);
  ctas.commit(full[use.getSlot()]);
}

void Accumulators::multiply(Int tile, Ptr input, Ptr weights,
                            Bool accumulate) const {
  // For the wait on the operands and, in a tile's first step, on the buffer.
  fenceAfterSync(k);
  for (int64_t slice = 0; slice < kTileDepth / kMmaDepth; ++slice)
    NVVM::Tcgen05MMAOp::create(
        k, NVVM::Tcgen05MMAKind::F16, getKind(ctas),
        NVVM::Tcgen05MMACollectorOp::DISCARD, /*aShift=*/false,
        asTensorPointer(tile), describeAlongDepth(input, slice),
        describeWeights(weights, slice, plan.layout),
        k.getInt(describeInstruction(plan, ctas)),
        slice == 0 ? Value(accumulate) : k.getInt(1, /*bits=*/1),
        /*scaleInputD=*/Value(), /*disableOutputLane=*/Value());
}

Int Accumulators::acquire(Int base, Int ordinal, Int rowBlock) const {
  RingPosition use{ordinal, kBuffers};
  use.wait(full);
  // The lanes left the wait one by one, and must load together.
  syncWarp(k);
  fenceAfterSync(k);
  return base + (rowBlock * kSubtileRows << 16) +
         use.getSlot() * plan.tileColumns;
}

SmallVector<Subtile, 4> Accumulators::read(Int rows,
                                           ArrayRef<int64_t> subtiles) const {
  constexpr int64_t kWords = 2 * kSubtilePairs;
  SmallVector<Value> vectors;
  for (int64_t subtile : subtiles)
    vectors.push_back(NVVM::Tcgen05LdOp::create(
        k, VectorType::get(kWords, k.getI32Type()), /*pack=*/false,
        NVVM::Tcgen05LdStShape::SHAPE_16X256B,
        asTensorPointer(rows + subtile * kSubtileColumns), Value()));
  NVVM::Tcgen05WaitOp::create(k, NVVM::Tcgen05WaitKind::LOAD);

  SmallVector<Subtile, 4> values;
  for (Value vector : vectors) {
    SmallVector<Value> words;
    for (int64_t i = 0; i < kWords; ++i)
      words.push_back(fromBits(
          {k, LLVM::ExtractElementOp::create(k, vector, k.getInt(i))}));
    // Nothing else tells LLVM that the values are valid only after the wait.
    values.push_back(asSubtile(k, pin(k, words)));
  }
  return values;
}

void Accumulators::release(Int ordinal) const {
  fenceBeforeSync(k);
  ctas.arriveAtLeader(empty[RingPosition{ordinal, kBuffers}.getSlot()]);
}
