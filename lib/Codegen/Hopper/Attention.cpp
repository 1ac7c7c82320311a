//===- Attention.cpp - The sm_90a kernel of attention and norm_attention --===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A persistent CTA works on one head; where a norm spans the heads, they form a
// cluster. One warp loads query tiles of 64 rows, and another blocks of K and
// V. Consumer warpgroups take the tiles in turn, and overlap by not waiting for
// each other:
//
//   read q; exchange statistics; n = norm(q)
//   for each block of keys:
//     s = n K^T;  p = activation(s), or online softmax;  z += p V
//   read q again; z += n; exchange statistics
//   read q again; write norm(z) + q over it; store that
//
// Both products take their left operand from registers. Reading q three times
// keeps a consumer within the 160 registers that let three of them run.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionRows.h"
#include "Codegen/Common/AttentionWeights.h"
#include "Codegen/Common/Ring.h"
#include "Codegen/Emitters.h"
#include "Codegen/Hopper/Wgmma.h"
#include "Plan/Hopper.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

namespace {

/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  KernelBuilder &k;
  const AttentionPlan &plan;
  int64_t groups = getConsumerGroups(plan), kvSlots = getKvSlots(plan);
  int64_t kvBytes = plan.getBytes(plan.getTileKeys());
  Ptr kvMemory = k.allocateShared(kvSlots * kvBytes, 1024);
  Ptr queryMemory =
      k.allocateShared(plan.stages * plan.getQueryStageBytes(), 1024);
  /// K and V take turns in one ring, so the next K can load beside a pair in
  /// use.
  LoadRing kv{k, kvMemory, kvSlots, kvBytes, kGroupWarps * groups, 1};
  LoadRing queries{
      k, queryMemory, plan.stages, plan.getQueryStageBytes(), kGroupWarps, 1};
  AttentionWork work{k, plan, groups};
  AttentionOperands operands{k, plan, kGroupWarps * groups};
};

/// One consumer warp's work on one tile.
class TileWork {
public:
  /// `tile` counts the CTA's tiles. The span's K and V are the ring's uses from
  /// `firstKv` on; `lastUse` says that this warp will not need them again.
  TileWork(const Shared &shared, Int warp, const Span &span, Int tile,
           Int position, Int firstKv, Bool lastUse)
      : shared(shared), warp(warp), span(span), tile(tile),

        firstKv(firstKv), lastUse(lastUse),
        rows(shared.operands, span, shared.queries.acquire({tile, plan.stages}),
             position, warp % kGroupWarps) {}

  void run();

private:
  Features attend(ArrayRef<PackedSubtile> queries) const;
  void multiply(Accumulator &product, ArrayRef<PackedSubtile> left, Int kvUse,
                bool add,
                function_ref<MmaOperand(Ptr, int slice)> getRight) const;
  void releaseStage(Int of) const;

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const AttentionPlan &plan = shared.plan;
  Int warp;
  const Span &span;
  Int tile, firstKv;
  Bool lastUse;
  AttentionRows rows;
};

} // namespace

void TileWork::multiply(
    Accumulator &product, ArrayRef<PackedSubtile> left, Int kvUse, bool add,
    function_ref<MmaOperand(Ptr, int slice)> getRight) const {
  RingPosition use{kvUse, shared.kvSlots};
  Ptr right = shared.kv.acquire(use);
  product.fence();
  for (int slice = 0; slice < kMmasPerStep * static_cast<int>(left.size());
       ++slice)
    product.multiply(ArrayRef<Int>(left[slice / kMmasPerStep])
                         .slice(4 * (slice % kMmasPerStep), 4),
                     getRight(right, slice), add || slice > 0);
  product.commit();
  product.wait(0);
  k.when(lastUse, [&] { shared.kv.release(use); });
}

Features TileWork::attend(ArrayRef<PackedSubtile> queries) const {
  int64_t kvBlockBytes = plan.getTileKeys() * kSwizzleBytes;
  AttentionWeights weights(k, shared.operands, span, rows.getPosition());
  Accumulator sum(k, plan.headSize, plan.elementType);

  auto addBlock = [&](Int block) {
    Int kvUse = firstKv + (block - span.firstBlock) * 2;
    Accumulator scores(k, plan.getTileKeys(), plan.elementType);
    // In a loop, ptxas 13.0 takes the registers of an invariant left operand
    // for dead after its first wgmma, and gives them to p. So each block
    // multiplies a copy, made with a zero that ptxas cannot see through.
    SmallVector<PackedSubtile, 2> left(queries);
    if (!plan.isShort()) {
      Int zero = pin(kvUse) >> 31;
      for (PackedSubtile &words : left) {
        for (Int &word : words)
          word = word ^ zero;
        words = pin(words);
      }
    }
    multiply(scores, left, kvUse, /*add=*/false, [&](Ptr keys, int slice) {
      return MmaOperand::alongDepth(keys + slice / kMmasPerStep * kvBlockBytes,
                                    slice % kMmasPerStep);
    });
    SmallVector<PackedSubtile, 2> p = weights.weigh(scores.read(), block);
    if (plan.isSoftmax() && !plan.isShort())
      sum.write(llvm::map_to_vector<2>(
          sum.read(), [&](const Subtile &z) { return weights.rescale(z); }));
    multiply(sum, p, kvUse + 1, /*add=*/!plan.isShort(),
             [&](Ptr values, int slice) {
               return MmaOperand::acrossDepth(values, slice, kvBlockBytes);
             });
  };

  if (plan.isShort()) {
    addBlock(span.firstBlock);
  } else {
    sum.write(Features(queries.size(),
                       makeSubtile([&](int, int) { return k.getFloat(0); })));
    k.loop(span.firstBlock, span.endBlock, k.getInt(1), addBlock);
  }
  return weights.finish(sum.read());
}

void TileWork::releaseStage(Int of) const {
  waitForStoreReads(k, 0);
  shared.queries.release({of, plan.stages});
}

void TileWork::run() {
  std::optional<RowNorm> preNorm, postNorm;
  Int ordinal = tile / shared.groups;
  Features queries = rows.readQuery();
  if (plan.preNorm)
    queries = rows.applyNorm(preNorm.emplace(k, *shared.operands.preNorm, warp),
                             queries, ordinal);
  auto packed = llvm::map_to_vector<2>(queries, [&](const Subtile &values) {
    return pin(pack(values, plan.elementType));
  });

  // With a second stage per warpgroup, the last tile's store need not be waited
  // for until now, when it has long finished.
  bool releasesLate = plan.stages > shared.groups;
  if (releasesLate)
    k.when(tile >= shared.groups, [&] { releaseStage(tile - shared.groups); });

  Features z = attend(packed);
  if (plan.innerResidual)
    z = rows.addQuery(z, preNorm);
  if (plan.postNorm)
    postNorm.emplace(k, *shared.operands.postNorm, warp);
  rows.store(z, postNorm, ordinal);
  if (!releasesLate)
    releaseStage(tile);
}

/// Tiles go round the warpgroups across the boundaries of spans.
static void emitConsumer(const Shared &shared, Int warp) {
  KernelBuilder &k = shared.k;
  Var<Int> nextTile(warp / kGroupWarps), tilesSeen(k.getInt(0)),
      kvSeen(k.getInt(0));
  shared.work.forEachSpan([&](const Span &span) {
    Int begin = *tilesSeen, end = begin + span.tiles;
    Int firstKv = *kvSeen,
        endKv = firstKv + (span.endBlock - span.firstBlock) * 2;
    tilesSeen = end;
    kvSeen = endKv;
    // A warp that waits by parity must see every phase, with a tile or without.
    k.when(*nextTile >= end, [&] {
      k.loop(firstKv, endKv, k.getInt(1), [&](Int use) {
        shared.kv.acquire({use, shared.kvSlots});
        shared.kv.release({use, shared.kvSlots});
      });
    });
    k.loop(*nextTile, end, k.getInt(shared.groups), [&](Int tile) {
      nextTile = tile + shared.groups;
      Bool lastUse = shared.plan.isShort() ? *nextTile >= end : k.getBool(true);
      TileWork(shared, warp, span, tile,
               span.position + (tile - begin) * shared.plan.tileRows, firstKv,
               lastUse)
          .run();
    });
  });
  waitForStores(k);
}

Kernel hopper::emitAttention(const AttentionPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM90a, plan.getClusterSize());
  Shared shared{k, plan};
  auto produce = [&](Int warp) {
    k.when(warp == 0, [&] {
      shared.operands.emitQueryLoads(shared.work, shared.queries);
    });
    k.when(warp == 1,
           [&] { shared.operands.emitKvLoads(shared.work, shared.kv); });
  };
  auto consume = [&](Int warp) { emitConsumer(shared, warp); };
  bool three = shared.groups == 3;
  k.specialize({{kGroupWarps, produce, /*registers=*/three ? 32 : 40},
                {kGroupWarps * shared.groups, consume,
                 /*registers=*/three ? 160 : 232}});
  return k.finish(shared.work.getGrid());
}
