//===- AttentionGrad.cpp - Attention's gradient on sm_100a ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A persistent CTA works on one head; where a norm spans the heads, they form a
// cluster. Eight warps take tiles of 128 rows, and one thread multiplies:
//
//   rows:                            multiply:
//     n = norm(q)
//                                      s = n K^T
//     p, slope = activation(s)
//                                      z = p V
//     exchange; dz
//                                      dp = dz V^T
//     ds = slope * dp; n again         dv += p^T dz
//                                      dn = ds K
//     exchange; store dq               dk += ds^T n
//
// dk and dv fill half of tensor memory. A quarter holds s, the slopes and dn in
// turn, and the last z and dp. The left operands are in shared memory, where p
// and ds share one tile, and n and dz another. q waits in registers, so that
// the next can load into a single stage.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/Tcgen05.h"
#include "Codegen/Common/AttentionGradRows.h"
#include "Codegen/Emitters.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

namespace {

/// The quarters of tensor memory.
constexpr int64_t kScores = 0, kSums = kTensorColumns / 4, kKeyGrad = 2 * kSums,
                  kValueGrad = 3 * kSums;

/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  KernelBuilder &k;
  const AttentionGradPlan &plan;
  /// A product always has 128 rows. With 64 keys, the rest of dk and dv comes
  /// from the tile after the weights, and is not read.
  SharedTile weights{k.allocateShared(plan.getWeightBytes(), 1024), plan},
      features{k.allocateShared(plan.getBytes(plan.tileRows), 1024), plan};
  AttentionGradOperands operands{k, plan, /*kvReaders=*/1};
  CtaGroup cta{k, 1};
  TensorMemory tensorMemory{k, cta, kTensorColumns};
  /// The rows and the MMA thread take turns through the first two. The third
  /// says that dv or dk has read its operands.
  Barriers written = k.allocateBarriers(1, kEpilogueWarps),
           multiplied = k.allocateBarriers(1, 1),
           summed = k.allocateBarriers(1, 1);
};

/// The MMA thread.
class Multiplier {
public:
  explicit Multiplier(const Shared &shared) : shared(shared) {}

  void run();

private:
  /// Waits for the rows' next turn to end, and for K or V.
  Ptr acquire(RingPosition turn, RingPosition kvUse);
  /// Multiplies the features by the transpose of K or V.
  void sumOverFeatures(int64_t column, Ptr kv) const;
  /// Multiplies the weights by K or V.
  void sumOverKeys(int64_t column, Ptr kv) const;
  /// Adds the transpose of the weights times the features, and frees K or V
  /// after a span.
  void sumOverRows(int64_t column, const GradTile &tile,
                   RingPosition kvUse) const;

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const AttentionGradPlan &plan = shared.plan;
  int64_t kvBlockBytes = plan.getTileKeys() * kSwizzleBytes,
          tileBlockBytes = shared.weights.blockBytes;
  Int base = shared.tensorMemory.getBase();
  /// Differs from turn to turn as far as ptxas can tell. It would otherwise
  /// keep descriptors for their next use, and spill them.
  Int zero;
};

/// One of the warps that hold rows, and after each stretch keys.
class RowWarp {
public:
  RowWarp(const Shared &shared, Int warp)
      : shared(shared), rowBlock(getRowBlock(warp, warp / 4)) {}

  void run();

private:
  void takeTile(const GradTile &tile);
  void weigh(const AttentionGradRows &rows) const;
  /// Hands the tiles in shared memory to the MMA thread.
  void endTurn() const;
  void awaitProduct() { acquireAsWarp(products.next(), shared.multiplied); }

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const AttentionGradPlan &plan = shared.plan;
  Int rowBlock;
  Int address = shared.tensorMemory.getBase() + getRowOffset(rowBlock);
  RingCursor products{k, 1}, sums{k, 1};
};

} // namespace

//===----------------------------------------------------------------------===//
// Multiply
//===----------------------------------------------------------------------===//

/// Returns the `slice`th sixteen columns of swizzled blocks of rows.
static Slice getColumns(Ptr rows, int64_t blockBytes, int64_t slice) {
  return Slice::alongDepth(rows + slice / kSlicesPerStep * blockBytes,
                           slice % kSlicesPerStep);
}

Ptr Multiplier::acquire(RingPosition turn, RingPosition kvUse) {
  Ptr kv = shared.operands.kv.acquire(kvUse);
  turn.wait(shared.written);
  fenceAfterSync(k);
  zero = pin(turn.count >> 31) * 1024;
  return kv + zero;
}

void Multiplier::sumOverFeatures(int64_t column, Ptr kv) const {
  Ptr left = shared.features.memory + zero;
  for (int64_t slice : llvm::seq(plan.headSize / kSliceDepth))
    shared.cta.multiply(base + column, plan.getTileKeys(), plan.elementType,
                        getColumns(left, tileBlockBytes, slice),
                        getColumns(kv, kvBlockBytes, slice),
                        /*accumulate=*/k.getBool(slice > 0));
  shared.cta.commit(shared.multiplied.first);
}

void Multiplier::sumOverKeys(int64_t column, Ptr kv) const {
  Ptr left = shared.weights.memory + zero;
  for (int64_t slice : llvm::seq(plan.getTileKeys() / kSliceDepth))
    shared.cta.multiply(base + column, plan.headSize, plan.elementType,
                        getColumns(left, tileBlockBytes, slice),
                        Slice::acrossDepth(kv, slice, kvBlockBytes),
                        /*accumulate=*/k.getBool(slice > 0));
  shared.cta.commit(shared.multiplied.first);
}

void Multiplier::sumOverRows(int64_t column, const GradTile &tile,
                             RingPosition kvUse) const {
  k.when(tile.endsSpan, [&] {
    shared.cta.commit(shared.operands.kv.getReleaseBarrier(kvUse));
  });
  Ptr left = shared.weights.memory + zero,
      right = shared.features.memory + zero;
  for (int64_t slice : llvm::seq(plan.tileRows / kSliceDepth))
    shared.cta.multiply(base + column, plan.headSize, plan.elementType,
                        Slice::acrossDepth(left, slice, tileBlockBytes),
                        Slice::acrossDepth(right, slice, tileBlockBytes),
                        /*accumulate=*/slice > 0 ? k.getBool(true)
                                                 : !tile.beginsStretch);
  shared.cta.commit(shared.summed.first);
}

void Multiplier::run() {
  // Finding the tiles takes all lanes. The same one is elected each time.
  shared.operands.forEachTile([&](const GradTile &tile) {
    k.when(elect(k), [&] {
      RingPosition keys = shared.operands.getKeys(tile),
                   values = shared.operands.getValues(tile);
      int64_t turns = plan.postNorm ? 4 : 3, taken = 0;
      auto inTurn = [&](RingPosition kvUse) {
        return acquire({tile.ordinal * turns + taken++, 1}, kvUse);
      };
      sumOverFeatures(kScores, inTurn(keys));
      if (plan.postNorm)
        sumOverKeys(kSums, inTurn(values));
      sumOverFeatures(kSums, inTurn(values));
      sumOverRows(kValueGrad, tile, values);
      sumOverKeys(kScores, inTurn(keys));
      sumOverRows(kKeyGrad, tile, keys);
    });
    syncWarp(k);
  });
}

//===----------------------------------------------------------------------===//
// Rows
//===----------------------------------------------------------------------===//

void RowWarp::endTurn() const {
  fenceAsyncProxy(k);
  fenceBeforeSync(k);
  arriveAsWarp(shared.written.first);
}

void RowWarp::weigh(const AttentionGradRows &rows) const {
  // Softmax takes all keys in one step. The slopes land on scores that have
  // been read.
  int64_t stepKeys = plan.isSoftmax() ? plan.getTileKeys() : kSubtileColumns;
  for (int64_t first = 0; first < plan.getTileKeys(); first += stepKeys) {
    int64_t block = first / kSubtileColumns;
    for (const auto &weighed :
         rows.weigh(loadColumns(address + kScores + first, stepKeys), block)) {
      storeShared(shared.weights.at(rowBlock, block), weighed.weights);
      storePacked(address + kScores + block * kPackedColumns, weighed.slopes);
      ++block;
    }
  }
  finishStores(k);
}

void RowWarp::takeTile(const GradTile &tile) {
  AttentionGradRows rows(shared.operands, tile, rowBlock, /*holdsQuery=*/true);
  rows.writeInput(shared.features);
  endTurn();
  rows.releasePrevious();
  awaitProduct();
  weigh(rows);

  Features z;
  if (plan.postNorm) {
    endTurn();
    Features n = rows.getInnerResidual();
    awaitProduct();
    z = loadColumns(address + kSums, plan.headSize);
    if (plan.innerResidual)
      add(z, n);
  }
  AttentionGradRows::OutputGrad dz = rows.writeOutputGrad(shared.features, z);
  endTurn();
  awaitProduct();

  SmallVector<PackedSubtile, 2> ds;
  rows.differentiateWeights(
      loadColumns(address + kSums, plan.getTileKeys()), shared.weights,
      [&](size_t block) {
        return loadPacked(address + kScores +
                          static_cast<int64_t>(block) * kPackedColumns);
      },
      [&](size_t, const PackedSubtile &words) { ds.push_back(pin(words)); });
  sums.next().wait(shared.summed);
  for (auto [block, words] : llvm::enumerate(ds))
    storeShared(shared.weights.at(rowBlock, block), words);
  rows.writeInput(shared.features);
  endTurn();
  awaitProduct();

  rows.store(loadColumns(address + kScores, plan.headSize), dz);
  acquireAsWarp(sums.next(), shared.summed);
}

void RowWarp::run() {
  // The warp's rows of the weights are free from one tile to the next.
  KeyGradWriter writer(shared.operands.keyGrads, rowBlock,
                       SubtileWriter(shared.weights.memory, 1, rowBlock));
  auto drain = [&](const Stretch &stretch) {
    SmallVector<KeyGradPart> parts;
    SmallVector<Subtile, 4> values;
    for (bool ofValues : {false, true}) {
      for (int64_t block : llvm::seq(plan.headSize / kSubtileColumns))
        parts.push_back({ofValues, rowBlock, k.getInt(block)});
      values.append(loadColumns(address + (ofValues ? kValueGrad : kKeyGrad),
                                plan.headSize));
    }
    writer.write(stretch, parts, values);
  };

  AttentionGradRows::clearSums(shared.operands, rowBlock);
  shared.operands.forEachTile([&](const GradTile &tile) { takeTile(tile); },
                              [&](const Stretch &stretch) {
                                k.when(rowBlock * kSubtileRows < plan.keys,
                                       [&] { drain(stretch); });
                              });
  fenceBeforeSync(k);
  waitForStores(k);
}

Kernel blackwell::emitAttentionGrad(const AttentionGradPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM100a, plan.getClusterSize());
  Shared shared{k, plan};

  auto takeRows = [&](Int warp) { RowWarp(shared, warp).run(); };
  auto issue = [&](Int warp) {
    shared.operands.emitLoads(warp);
    k.when(warp == AttentionGradOperands::kLoadWarps,
           [&] { Multiplier(shared).run(); });
  };
  shared.tensorMemory.specialize({{kEpilogueWarps, takeRows, /*registers=*/232},
                                  {/*warps=*/4, issue, /*registers=*/40}});
  return shared.operands.finish();
}
