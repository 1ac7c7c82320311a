//===- Tcgen05.cpp - Tensor memory and its MMA ----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/Tcgen05.h"

#include "Codegen/Common/Instructions.h"

#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;
using NVVM::NVVMMemorySpace;
using NVVM::Tcgen05LdStShape;

static Type getPointerType(KernelBuilder &k, NVVMMemorySpace space) {
  return k.getType<LLVM::LLVMPointerType>(static_cast<unsigned>(space));
}

static Value asTensorPointer(Int address) {
  KernelBuilder &k = address.getBuilder();
  return LLVM::IntToPtrOp::create(k, getPointerType(k, NVVMMemorySpace::Tensor),
                                  Value(address));
}

static NVVM::CTAGroupKind getKind(const CtaGroup &ctas) {
  return ctas.isPair() ? NVVM::CTAGroupKind::CTA_2 : NVVM::CTAGroupKind::CTA_1;
}

void blackwell::fenceBeforeSync(KernelBuilder &k) {
  NVVM::Tcgen05FenceOp::create(k, NVVM::Tcgen05FenceKind::BEFORE_THREAD_SYNC);
}

void blackwell::fenceAfterSync(KernelBuilder &k) {
  NVVM::Tcgen05FenceOp::create(k, NVVM::Tcgen05FenceKind::AFTER_THREAD_SYNC);
}

//===----------------------------------------------------------------------===//
// CtaGroup
//===----------------------------------------------------------------------===//

void CtaGroup::multiply(Int sums, int64_t columns, Type type, Slice left,
                        Slice right, Bool accumulate) const {
  constexpr int64_t kF32Sums = 1;
  int64_t format = type.isBF16() ? 1 : 0, rows = kTileRows * size;
  int64_t descriptor = kF32Sums << 4 | format << 7 | format << 10 |
                       int64_t(left.transposed) << 15 |
                       int64_t(right.transposed) << 16 | (columns >> 3) << 17 |
                       (rows >> 4) << 24;
  NVVM::Tcgen05MMAOp::create(
      k, NVVM::Tcgen05MMAKind::F16, getKind(*this),
      NVVM::Tcgen05MMACollectorOp::DISCARD, /*aShift=*/false,
      asTensorPointer(sums), left.operand, right.operand, k.getInt(descriptor),
      accumulate,
      /*scaleInputD=*/Value(), /*disableOutputLane=*/Value());
}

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
// Slice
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

Slice Slice::alongDepth(Ptr block, int64_t slice) {
  // This layout has no use for the leading offset.
  return {describeOperand(block, slice * kSliceDepth * 2, /*leadingBytes=*/16)};
}

Slice Slice::acrossDepth(Ptr firstBlock, int64_t slice, int64_t blockBytes) {
  return {describeOperand(firstBlock, slice * kSliceDepth * kSwizzleBytes,
                          blockBytes),
          /*transposed=*/true};
}

Slice Slice::inTensorMemory(Int address, int64_t slice) {
  return {asTensorPointer(address + slice * kSliceDepth / 2)};
}

//===----------------------------------------------------------------------===//
// TensorMemory
//===----------------------------------------------------------------------===//

TensorMemory::TensorMemory(KernelBuilder &k, const CtaGroup &ctas,
                           int64_t columns)
    : k(k), ctas(ctas), columns(columns), basePointer(k.allocateShared(4, 4)) {}

void TensorMemory::specialize(ArrayRef<WarpRole> roles) const {
  Bool inFirstWarp = getThreadIndex(k) < kWarpSize;
  // A pair allocates together, so both CTAs must be running.
  if (ctas.isPair())
    syncClusterAtEntry(k);
  k.when(inFirstWarp, [&] {
    NVVM::Tcgen05AllocOp::create(k, basePointer, k.getInt(columns),
                                 getKind(ctas));
    NVVM::Tcgen05RelinquishAllocPermitOp::create(k, getKind(ctas));
    fenceBeforeSync(k);
  });

  // A cluster's meeting before the roles publishes only its barriers, and only
  // a cluster meets after them.
  if (k.isInCluster())
    syncCta(k);
  k.specialize(roles);
  syncWarp(k);
  if (!k.isInCluster())
    syncCta(k);

  k.when(inFirstWarp, [&] {
    fenceAfterSync(k);
    NVVM::Tcgen05DeallocOp::create(k, asTensorPointer(getBase()),
                                   k.getInt(columns), getKind(ctas));
  });
}

Int TensorMemory::getBase() const { return loadWords(basePointer, 1).front(); }

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

// The shape 16x256b gives a lane the 32-bit values of a subtile. 16x128b gives
// it one word of every four columns, which is the same layout when packed.

static SmallVector<SmallVector<Value>>
load(ArrayRef<Int> addresses, Tcgen05LdStShape shape, int64_t count) {
  KernelBuilder &k = addresses.front().getBuilder();
  auto vectors = llvm::map_to_vector(addresses, [&](Int address) -> Value {
    return NVVM::Tcgen05LdOp::create(k, VectorType::get(count, k.getI32Type()),
                                     /*pack=*/false, shape,
                                     asTensorPointer(address), Value());
  });
  NVVM::Tcgen05WaitOp::create(k, NVVM::Tcgen05WaitKind::LOAD);
  return llvm::map_to_vector(vectors, [&](Value vector) {
    SmallVector<Value> words;
    for (int64_t i = 0; i < count; ++i)
      words.push_back(LLVM::ExtractElementOp::create(k, vector, k.getInt(i)));
    // Nothing else tells LLVM that the words are valid only after the wait.
    return pin(k, words);
  });
}

static void store(Int address, Tcgen05LdStShape shape, ArrayRef<Int> words) {
  KernelBuilder &k = address.getBuilder();
  auto count = static_cast<int64_t>(words.size());
  Value vector =
      LLVM::PoisonOp::create(k, VectorType::get(count, k.getI32Type()));
  for (int64_t i = 0; i < count; ++i)
    vector = LLVM::InsertElementOp::create(k, vector, words[i], k.getInt(i));
  NVVM::Tcgen05StOp::create(k, /*unpack=*/false, shape,
                            asTensorPointer(address), vector, Value());
}

namespace mlir::normfuse::blackwell {

void acquireAsWarp(RingPosition use, Barriers barriers) {
  KernelBuilder &k = use.count.getBuilder();
  use.wait(barriers);
  // The lanes leave the wait one by one, and must access the memory together.
  syncWarp(k);
  fenceAfterSync(k);
}

SmallVector<Subtile, 2> loadSubtiles(ArrayRef<Int> addresses) {
  KernelBuilder &k = addresses.front().getBuilder();
  return llvm::map_to_vector<2>(
      load(addresses, Tcgen05LdStShape::SHAPE_16X256B,
           int64_t(2) * kSubtilePairs),
      [&](ArrayRef<Value> words) {
        return makeSubtile([&](int pair, int element) {
          return fromBits({k, words[2 * pair + element]});
        });
      });
}

SmallVector<Subtile, 2> loadColumns(Int address, int64_t columns) {
  SmallVector<Int, 2> addresses;
  for (int64_t first = 0; first < columns; first += kSubtileColumns)
    addresses.push_back(address + first);
  return loadSubtiles(addresses);
}

PackedSubtile loadPacked(Int address) {
  PackedSubtile words;
  llvm::transform(
      load(address, Tcgen05LdStShape::SHAPE_16X128B, kSubtilePairs).front(),
      words.begin(),
      [&](Value word) { return Int(address.getBuilder(), word); });
  return words;
}

void storeSubtile(Int address, const Subtile &values) {
  SmallVector<Int> words;
  for (FloatPair pair : values)
    words.append({toBits(pair[0]), toBits(pair[1])});
  store(address, Tcgen05LdStShape::SHAPE_16X256B, words);
}

void storePacked(Int address, const PackedSubtile &words) {
  store(address, Tcgen05LdStShape::SHAPE_16X128B, words);
}

void finishStores(KernelBuilder &k) {
  NVVM::Tcgen05WaitOp::create(k, NVVM::Tcgen05WaitKind::STORE);
  fenceBeforeSync(k);
}

} // namespace mlir::normfuse::blackwell
