//===- Attention.cpp - The attention kernels of sm_100a -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A persistent CTA works on one head; where a norm spans the heads, they form a
// cluster. One warp loads query tiles of 128 rows, and another blocks of K and
// V. For each tile:
//
//   prepare, four warps:     multiply, one thread:    activate, eight warps:
//     n = norm(q)
//     z = n
//                              for each block:          for each block:
//                                s = n K^T
//                                                         p = activation(s)
//                                z += p V
//                                                       store norm(z) + q
//
// n, s, p and z stay in tensor memory, so only K and V reach the MMAs from
// shared memory. The tile of q stays there for the outer residual, and the
// output leaves through it.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/AttentionRings.h"
#include "Codegen/Common/AttentionRows.h"
#include "Codegen/Common/AttentionWeights.h"
#include "Codegen/Emitters.h"
#include "Plan/Blackwell.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

namespace {

/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  /// Runs `body` on each tile, with the tile's position and how many came
  /// before.
  void forEachTile(
      function_ref<void(const Span &, Int position, Int ordinal)> body) const {
    Var<Int> ordinal(k.getInt(0));
    work.forEachSpan([&](const Span &span) {
      k.loop(k.getInt(0), span.tiles, k.getInt(1), [&](Int tile) {
        body(span, span.position + tile * plan.tileRows, *ordinal);
        ordinal = *ordinal + 1;
      });
    });
  }

  KernelBuilder &k;
  const AttentionPlan &plan;
  int64_t kvSlots = getKvSlots(plan),
          kvBytes = plan.getBytes(plan.getTileKeys());
  Ptr kvMemory = k.allocateShared(kvSlots * kvBytes, 1024);
  Ptr queryMemory =
      k.allocateShared(plan.stages * plan.getQueryStageBytes(), 1024);
  /// K and V take turns in one ring, and the MMA's commit frees them.
  LoadRing kv{k, kvMemory, kvSlots, kvBytes, 1, 1};
  LoadRing queries{
      k, queryMemory, plan.stages, plan.getQueryStageBytes(), kEpilogueWarps,
      1};
  CtaGroup cta{k, 1};
  TensorMemory tensorMemory{k, cta, kTensorColumns};
  AttentionRings rings{k, plan};
  AttentionWork work{k, plan, /*tilesPerChunk=*/1};
  AttentionOperands operands{k, plan, kEpilogueWarps};
};

/// The MMA thread.
class Multiplier {
public:
  explicit Multiplier(const Shared &shared) : shared(shared) {}
  void run();

private:
  /// `lastUse` says that no later tile needs this K and V.
  void attend(Int blocks, Bool lastUse);
  /// `index` counts the tile's blocks.
  void score(const TileSlot &tile, Int index, Bool lastUse) const;
  void sum(const TileSlot &tile, Int index, Bool lastUse) const;
  void commit(const BlockSlot &block, Barriers done, RingPosition kvUse,
              Bool lastUse) const;

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const AttentionPlan &plan = shared.plan;
  const AttentionRings &rings = shared.rings;
  int64_t kvBlockBytes = plan.getTileKeys() * kSwizzleBytes;
  Int base = shared.tensorMemory.getBase();
  Var<Int> tilesSeen{k.getInt(0)}, blocksSeen{k.getInt(0)}, kvSeen{k.getInt(0)};
};

/// One of the warps that turn scores into weights, and sums into the output.
class Activator {
public:
  Activator(const Shared &shared, Int warp)
      : shared(shared), rowBlock(getRowBlock(warp, warp / 4)) {}
  void run();

private:
  void weigh(AttentionWeights &weights, const TileSlot &tile, const Span &span,
             Int block);
  void applySoftmax(AttentionWeights &weights, const BlockSlot &slot,
                    const TileSlot &tile, const Span &span, Int block) const;
  Features collect(const AttentionWeights &weights, const TileSlot &tile) const;
  void releaseStage(Int ordinal) const;

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const AttentionPlan &plan = shared.plan;
  const AttentionRings &rings = shared.rings;
  Int rowBlock;
  Int address = shared.tensorMemory.getBase() + getRowOffset(rowBlock);
  Var<Int> blocksSeen{k.getInt(0)};
};

} // namespace

static Features loadPackedColumns(Int address, int64_t columns, Type type) {
  Features values;
  for (int64_t first = 0; first < columns; first += kSubtileColumns)
    values.push_back(unpack(loadPacked(address + first / 2), type));
  return values;
}

//===----------------------------------------------------------------------===//
// Prepare
//===----------------------------------------------------------------------===//

static void storeQueries(const AttentionPlan &plan, const Features &queries,
                         const TileSlot &tile) {
  KernelBuilder &k = tile.sums.getBuilder();
  for (int64_t index = 0; index < plan.headSize / kSubtileColumns; ++index) {
    const Subtile &exact = queries[index];
    PackedSubtile words = pack(exact, plan.elementType);
    storePacked(tile.queries + index * kPackedColumns, words);
    if (seedsSums(plan))
      storeSubtile(tile.sums + index * kSubtileColumns,
                   plan.innerResidual && !addsQueryLast(plan)
                       ? exact
                       : makeSubtile([&](int, int) { return k.getFloat(0); }));
    if (!keepsRemainder(plan))
      continue;
    Subtile rounded = unpack(words, plan.elementType);
    Subtile remainder = makeSubtile([&](int pair, int element) {
      return exact[pair][element] - rounded[pair][element];
    });
    storePacked(tile.remainder + index * kPackedColumns,
                pack(remainder, plan.elementType));
  }
}

/// A warp takes its two blocks of rows in turn.
static void emitPrepare(const Shared &shared, Int warp) {
  KernelBuilder &k = shared.k;
  const AttentionRings &rings = shared.rings;
  Int base = shared.tensorMemory.getBase();
  shared.forEachTile([&](const Span &span, Int position, Int ordinal) {
    Ptr stage = shared.queries.acquire({ordinal, shared.plan.stages});
    k.loop(0, 2, [&](Int half) {
      Int rowBlock = getRowBlock(warp, half);
      AttentionRows rows(shared.operands, span, stage, position, rowBlock);
      Features queries = rows.readQuery();
      if (const std::optional<RowNormResources> &resources =
              shared.operands.preNorm) {
        RowNorm norm(k, *resources, rowBlock);
        queries = rows.applyNorm(norm, queries, ordinal);
      }
      TileSlot tile = rings.getTile(ordinal, base + getRowOffset(rowBlock));
      tile.waitForPrevious(rings.drained);
      syncWarp(k);
      fenceAfterSync(k);
      storeQueries(shared.plan, queries, tile);
    });
    finishStores(k);
    arriveAsWarp(rings.prepared[rings.getTile(ordinal, base).getSlot()]);
  });
}

//===----------------------------------------------------------------------===//
// Multiply
//===----------------------------------------------------------------------===//

void Multiplier::run() {
  // Finding the spans takes all lanes. The same one is elected each time.
  shared.work.forEachSpan([&](const Span &span) {
    k.when(elect(k), [&] {
      Int blocks = span.endBlock - span.firstBlock;
      k.loop(k.getInt(0), span.tiles, k.getInt(1), [&](Int tile) {
        attend(blocks, /*lastUse=*/plan.isShort() ? tile + 1 == span.tiles
                                                  : k.getBool(true));
      });
      kvSeen = *kvSeen + blocks * 2;
    });
    syncWarp(k);
  });
}

void Multiplier::attend(Int blocks, Bool lastUse) {
  TileSlot tile = rings.getTile(*tilesSeen, base);
  tile.wait(rings.prepared);
  fenceAfterSync(k);
  if (plan.isShort()) {
    score(tile, k.getInt(0), lastUse);
    sum(tile, k.getInt(0), lastUse);
  } else {
    // The scores run one block ahead.
    k.loop(k.getInt(0), blocks + 1, k.getInt(1), [&](Int index) {
      k.when(index < blocks, [&] { score(tile, index, lastUse); });
      k.when(index >= 1, [&] { sum(tile, index - 1, lastUse); });
    });
  }
  shared.cta.commit(rings.attended[tile.getSlot()]);
  tilesSeen = tile.count + 1;
  blocksSeen = *blocksSeen + blocks;
}

void Multiplier::score(const TileSlot &tile, Int index, Bool lastUse) const {
  BlockSlot block = rings.getBlock(*blocksSeen + index, base);
  RingPosition kvUse{*kvSeen + index * 2, shared.kvSlots};
  Ptr keys = shared.kv.acquire(kvUse);
  // The MMAs that read the slot's last weights have other sums, so these could
  // overtake them.
  block.waitForPrevious(rings.summed);
  fenceAfterSync(k);
  for (int64_t slice = 0; slice < plan.headSize / kSliceDepth; ++slice)
    shared.cta.multiply(
        block.scores, plan.getTileKeys(), plan.elementType,
        Slice::inTensorMemory(tile.queries, slice),
        Slice::alongDepth(keys + slice / kSlicesPerStep * kvBlockBytes,
                          slice % kSlicesPerStep),
        /*accumulate=*/k.getBool(slice > 0));
  commit(block, rings.scored, kvUse, lastUse);
}

void Multiplier::sum(const TileSlot &tile, Int index, Bool lastUse) const {
  BlockSlot block = rings.getBlock(*blocksSeen + index, base);
  RingPosition kvUse{*kvSeen + index * 2 + 1, shared.kvSlots};
  Ptr values = shared.kv.acquire(kvUse);
  block.wait(rings.weighed);
  fenceAfterSync(k);
  for (int64_t slice = 0; slice < plan.getTileKeys() / kSliceDepth; ++slice)
    shared.cta.multiply(tile.sums, plan.headSize, plan.elementType,
                        Slice::inTensorMemory(block.scores, slice),
                        Slice::acrossDepth(values, slice, kvBlockBytes),
                        /*accumulate=*/k.getBool(slice > 0 || seedsSums(plan)));
  commit(block, rings.summed, kvUse, lastUse);
}

void Multiplier::commit(const BlockSlot &block, Barriers done,
                        RingPosition kvUse, Bool lastUse) const {
  shared.cta.commit(done[block.getSlot()]);
  k.when(lastUse,
         [&] { shared.cta.commit(shared.kv.getReleaseBarrier(kvUse)); });
}

//===----------------------------------------------------------------------===//
// Activate
//===----------------------------------------------------------------------===//

void Activator::run() {
  // With stages to spare, a tile's store is waited for during the next tile's
  // second product, when the warp has nothing else to do.
  bool releasesLate = plan.isShort() && plan.stages > 2;
  shared.forEachTile([&](const Span &span, Int position, Int ordinal) {
    AttentionRows rows(shared.operands, span,
                       shared.queries.acquire({ordinal, plan.stages}), position,
                       rowBlock);
    TileSlot tile = rings.getTile(ordinal, address);
    AttentionWeights weights(k, shared.operands, span, rows.getPosition());
    if (plan.isShort())
      weigh(weights, tile, span, span.firstBlock);
    else
      k.loop(span.firstBlock, span.endBlock, k.getInt(1),
             [&](Int block) { weigh(weights, tile, span, block); });
    if (releasesLate)
      k.when(ordinal >= 1, [&] { releaseStage(ordinal - 1); });

    Features z = collect(weights, tile);
    std::optional<RowNorm> norm;
    if (shared.operands.postNorm)
      norm.emplace(k, *shared.operands.postNorm, rowBlock);
    rows.store(z, norm, ordinal);
    if (!releasesLate)
      releaseStage(ordinal);
  });
  waitForStores(k);
}

void Activator::weigh(AttentionWeights &weights, const TileSlot &tile,
                      const Span &span, Int block) {
  BlockSlot slot = rings.getBlock(*blocksSeen, address);
  blocksSeen = slot.count + 1;
  acquireAsWarp(slot, rings.scored);
  if (plan.isSoftmax())
    applySoftmax(weights, slot, tile, span, block);
  else
    // A loop keeps a costly activation within the registers. The weights land
    // on scores that have been read.
    k.loop(0, plan.getTileKeys() / kSubtileColumns, [&](Int subtile) {
      Int column = subtile * kSubtileColumns;
      Features p = weights.activate(loadSubtiles(slot.scores + column),
                                    block * plan.getTileKeys() + column);
      storePacked(slot.scores + subtile * kPackedColumns,
                  pack(p.front(), plan.elementType));
    });
  finishStores(k);
  arriveAsWarp(rings.weighed[slot.getSlot()]);
}

void Activator::applySoftmax(AttentionWeights &weights, const BlockSlot &slot,
                             const TileSlot &tile, const Span &span,
                             Int block) const {
  // Over a single block it divides the weights and not z, which may hold n.
  Int column = slot.scores;
  for (const PackedSubtile &words :
       weights.weigh(loadColumns(slot.scores, plan.getTileKeys()), block,
                     /*finishing=*/plan.isShort())) {
    storePacked(column, words);
    column = column + kPackedColumns;
  }
  if (plan.isShort())
    return;
  // The maxima soon stop growing, and z then needs no visit.
  k.when((span.firstBlock < block) & anyLane(weights.needsRescaling()), [&] {
    acquireAsWarp(slot.getPrevious(), rings.summed);
    for (int64_t first = 0; first < plan.headSize; first += kSubtileColumns)
      storeSubtile(tile.sums + first,
                   weights.rescale(loadSubtiles(tile.sums + first).front()));
  });
}

/// Returns the attention plus the inner residual, and frees the tile's slot.
Features Activator::collect(const AttentionWeights &weights,
                            const TileSlot &tile) const {
  acquireAsWarp(tile, rings.attended);
  Features z = loadColumns(tile.sums, plan.headSize);
  if (!plan.isShort())
    z = weights.finish(z);
  if (keepsRemainder(plan))
    add(z, loadPackedColumns(tile.remainder, plan.headSize, plan.elementType));
  if (addsQueryLast(plan))
    add(z, loadPackedColumns(tile.queries, plan.headSize, plan.elementType));
  fenceBeforeSync(k);
  arriveAsWarp(rings.drained[tile.getSlot()]);
  return z;
}

void Activator::releaseStage(Int ordinal) const {
  waitForStoreReads(k, 0);
  shared.queries.release({ordinal, plan.stages});
}

Kernel blackwell::emitAttention(const AttentionPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM100a, plan.getClusterSize());
  Shared shared{k, plan};
  auto activate = [&](Int warp) { Activator(shared, warp).run(); };
  auto prepare = [&](Int warp) { emitPrepare(shared, warp); };
  auto issue = [&](Int warp) {
    k.when(warp == 0, [&] {
      shared.operands.emitQueryLoads(shared.work, shared.queries);
    });
    k.when(warp == 1,
           [&] { shared.operands.emitKvLoads(shared.work, shared.kv); });
    k.when(warp == 2, [&] { Multiplier(shared).run(); });
  };
  shared.tensorMemory.specialize(
      {{kEpilogueWarps, activate, /*registers=*/168},
       {kPrepareWarps, prepare, /*registers=*/plan.preNorm ? 136 : 120},
       {/*warps=*/4, issue, /*registers=*/plan.preNorm ? 40 : 56}});
  return k.finish(shared.work.getGrid());
}
