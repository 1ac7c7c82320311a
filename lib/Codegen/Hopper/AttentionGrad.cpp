//===- AttentionGrad.cpp - Attention's gradient on sm_90a -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A persistent CTA works on one head; where a norm spans the heads, they form a
// cluster. dk and dv fill half of the SM's registers, so each has a warpgroup
// that does nothing else. A third takes tiles of 64 rows:
//
//   rows:                                    keys:            values:
//     s = n K^T
//     p, slope = activation(s)
//     z = p V + n; exchange; dz
//     ds = slope * (dz V^T)
//     dn = ds K + dz
//     exchange; store dq                       dk += ds^T n     dv += p^T dz
//
// n, p, dz and ds go through shared memory, since the last two products need
// them there. Those two run while the rows finish on the CUDA cores. The
// activation of 64 keys overlaps the scores of the other 64.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionGradRows.h"
#include "Codegen/Emitters.h"
#include "Codegen/Hopper/Wgmma.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

namespace {

/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  SharedTile allocate(int64_t bytes) const {
    return {k.allocateShared(bytes, 1024), plan};
  }

  KernelBuilder &k;
  const AttentionGradPlan &plan;
  SharedTile n = allocate(plan.getBytes(plan.tileRows)),
             dz = allocate(plan.getBytes(plan.tileRows)),
             p = allocate(plan.getWeightBytes()),
             ds = allocate(plan.getWeightBytes());
  Ptr storeBuffers = k.allocateShared(kEpilogueWarps * kSubtileBytes, 1024);
  AttentionGradOperands operands{k, plan, /*kvReaders=*/kGroupWarps};
  /// The four tiles pass from the rows to the keys and values, and back.
  Barriers written = k.allocateBarriers(1, kGroupWarps),
           summed = k.allocateBarriers(1, kEpilogueWarps);
};

/// One warp's work on its rows of a tile.
class TileWork {
public:
  TileWork(const Shared &shared, const GradTile &tile, Int warp)
      : shared(shared), tile(tile), warp(warp),
        rows(operands, tile, warp, /*holdsQuery=*/false) {}

  void run() const;

private:
  /// Lets the warpgroup multiply what each of its warps has written.
  void publish() const;
  /// Starts `left` times the transpose of as many keys or values as `product`
  /// has columns.
  void startOverFeatures(Accumulator &product, SharedTile left,
                         Ptr firstKey) const;
  /// Starts `left` times the keys or values.
  void startOverKeys(Accumulator &product, SharedTile left, Ptr kv) const;
  /// Writes p, and the slopes where ds will be. Returns z if the second norm
  /// needs it.
  Features attend(Ptr keys) const;
  void release(RingPosition kvUse) const;

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const AttentionGradPlan &plan = shared.plan;
  const AttentionGradOperands &operands = shared.operands;
  const GradTile &tile;
  Int warp;
  AttentionGradRows rows;
  int64_t keyBlocks = plan.getTileKeys() / kSubtileColumns,
          kvBlockBytes = plan.getTileKeys() * kSwizzleBytes;
};

} // namespace

//===----------------------------------------------------------------------===//
// Rows
//===----------------------------------------------------------------------===//

/// Returns the `slice`th sixteen columns of swizzled blocks of rows.
static MmaOperand getColumns(Ptr rows, int64_t blockBytes, int64_t slice) {
  return MmaOperand::alongDepth(rows + slice / kMmasPerStep * blockBytes,
                                static_cast<int>(slice % kMmasPerStep));
}

void TileWork::publish() const {
  fenceAsyncProxy(k);
  syncRole(k, kGroupWarps);
}

void TileWork::startOverFeatures(Accumulator &product, SharedTile left,
                                 Ptr firstKey) const {
  Ptr a = left.getOperand(), b = pinOperand(firstKey);
  product.fence();
  for (int64_t slice : llvm::seq(plan.headSize / kMmaDepth))
    product.multiply(getColumns(a, left.blockBytes, slice),
                     getColumns(b, kvBlockBytes, slice), slice > 0);
  product.commit();
}

void TileWork::startOverKeys(Accumulator &product, SharedTile left,
                             Ptr kv) const {
  Ptr a = left.getOperand(), b = pinOperand(kv);
  product.fence();
  for (int64_t slice : llvm::seq(keyBlocks * kMmasPerStep))
    product.multiply(
        getColumns(a, left.blockBytes, slice),
        MmaOperand::acrossDepth(b, static_cast<int>(slice), kvBlockBytes),
        slice > 0);
  product.commit();
}

void TileWork::release(RingPosition kvUse) const {
  k.when(tile.endsSpan, [&] { operands.kv.release(kvUse); });
}

Features TileWork::attend(Ptr keys) const {
  // Softmax takes all keys in one step.
  int64_t stepBlocks = plan.isSoftmax() ? keyBlocks : 1,
          steps = keyBlocks / stepBlocks, stepKeys = plan.getTileKeys() / steps;
  std::vector<Accumulator> scores;
  for (int64_t step : llvm::seq(steps))
    startOverFeatures(scores.emplace_back(k, stepKeys, plan.elementType),
                      shared.n, keys + step * stepKeys * kSwizzleBytes);

  for (int64_t step : llvm::seq(steps)) {
    scores[step].wait(steps - 1 - step);
    size_t block = step * stepBlocks;
    for (const auto &weighed : rows.weigh(scores[step].read(), block)) {
      storeShared(shared.p.at(warp, block), weighed.weights);
      storeShared(shared.ds.at(warp, block++), weighed.slopes);
    }
  }
  if (!plan.postNorm)
    return {};

  Ptr values = operands.kv.acquire(operands.getValues(tile));
  publish();
  Accumulator sum(k, plan.headSize, plan.elementType);
  startOverKeys(sum, shared.p, values);
  Features n = rows.getInnerResidual();
  sum.wait(0);
  Features z = sum.read();
  if (plan.innerResidual)
    add(z, n);
  return z;
}

void TileWork::run() const {
  RingPosition{tile.ordinal, 1}.waitForPrevious(shared.summed);
  rows.writeInput(shared.n);
  rows.releasePrevious();
  Ptr keys = operands.kv.acquire(operands.getKeys(tile));
  publish();

  AttentionGradRows::OutputGrad dz =
      rows.writeOutputGrad(shared.dz, attend(keys));
  Ptr values = operands.kv.acquire(operands.getValues(tile));
  publish();
  Accumulator weightGrad(k, plan.getTileKeys(), plan.elementType);
  startOverFeatures(weightGrad, shared.dz, values);
  weightGrad.wait(0);
  release(operands.getValues(tile));

  rows.differentiateWeights(
      weightGrad.read(), shared.p,
      [&](size_t block) { return loadShared(shared.ds.at(warp, block)); },
      [&](size_t block, const PackedSubtile &words) {
        storeShared(shared.ds.at(warp, block), words);
      });
  publish();
  Accumulator inputGrad(k, plan.headSize, plan.elementType);
  startOverKeys(inputGrad, shared.ds, keys);
  inputGrad.wait(0);
  release(operands.getKeys(tile));

  // Any earlier, and the other products would hold up those that the rows need.
  arriveAsWarp(shared.written.first);
  rows.store(inputGrad.read(), dz);
}

static void emitRows(const Shared &shared, Int warp) {
  AttentionGradRows::clearSums(shared.operands, warp);
  shared.operands.forEachTile(
      [&](const GradTile &tile) { TileWork(shared, tile, warp).run(); });
  waitForStores(shared.k);
}

//===----------------------------------------------------------------------===//
// Keys and values
//===----------------------------------------------------------------------===//

static void emitSums(const Shared &shared, bool ofValues, Int warp) {
  KernelBuilder &k = shared.k;
  const AttentionGradPlan &plan = shared.plan;
  SharedTile left = ofValues ? shared.p : shared.ds,
             right = ofValues ? shared.dz : shared.n;
  int64_t featureBlocks = plan.headSize / kSubtileColumns;

  std::vector<Accumulator> sums;
  SmallVector<KeyGradPart> parts;
  for (int64_t block : llvm::seq(plan.getTileKeys() / kSubtileColumns)) {
    sums.emplace_back(k, plan.headSize, plan.elementType);
    for (int64_t features : llvm::seq(featureBlocks))
      parts.push_back(
          {ofValues, warp + block * kGroupWarps, k.getInt(features)});
  }
  auto clear = [&] {
    for (Accumulator &sum : sums)
      sum.write(Features(featureBlocks,
                         makeSubtile([&](int, int) { return k.getFloat(0); })));
  };

  auto addTile = [&](const GradTile &tile) {
    RingPosition{tile.ordinal, 1}.wait(shared.written);
    Ptr a = left.getOperand(), b = right.getOperand();
    sums.front().fence();
    for (auto [block, sum] : llvm::enumerate(sums))
      for (int slice = 0; slice < plan.tileRows / kMmaDepth; ++slice)
        sum.multiply(MmaOperand::acrossDepth(a + static_cast<int64_t>(block) *
                                                     left.blockBytes,
                                             slice, left.blockBytes),
                     MmaOperand::acrossDepth(b, slice, right.blockBytes),
                     /*add=*/true);
    sums.front().commit();
    sums.front().wait(0);
    arriveAsWarp(shared.summed.first);
  };

  Int holder = warp + (ofValues ? kGroupWarps : 0);
  KeyGradWriter writer(shared.operands.keyGrads, holder,
                       SubtileWriter(shared.storeBuffers, 1, holder));
  clear();
  shared.operands.forEachTile(addTile, [&](const Stretch &stretch) {
    SmallVector<Subtile, 4> all;
    for (const Accumulator &sum : sums)
      llvm::append_range(all, sum.read());
    writer.write(stretch, parts, all);
    clear();
  });
  waitForStores(k);
}

Kernel hopper::emitAttentionGrad(const AttentionGradPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM90a, plan.getClusterSize());
  Shared shared{k, plan};

  auto load = [&](Int warp) { shared.operands.emitLoads(warp); };
  auto sumKeys = [&](Int warp) { emitSums(shared, false, warp); };
  auto sumValues = [&](Int warp) { emitSums(shared, true, warp); };
  auto takeRows = [&](Int warp) { emitRows(shared, warp); };
  // ptxas gives accumulators the registers from the 24th on.
  bool largest = plan.getTileKeys() == 128 && plan.headSize == 128;
  k.specialize({{kGroupWarps, load, /*registers=*/largest ? 24 : 40},
                {kGroupWarps, sumKeys, /*registers=*/largest ? 160 : 120},
                {kGroupWarps, sumValues, /*registers=*/largest ? 160 : 120},
                {kGroupWarps, takeRows, /*registers=*/largest ? 168 : 232}});
  return shared.operands.finish();
}
