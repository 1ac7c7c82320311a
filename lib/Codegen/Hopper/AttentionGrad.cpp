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
// n, p, dz and ds go to shared memory, since the last two products need them
// there. Those two run while the rows finish on the CUDA cores. The rows' own
// products take 64 keys at a time, beside the CUDA cores' work on the other 64.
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
  Ptr storeBuffers = k.allocateShared(kBoxBytes, 1024);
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
  /// The same for all keys, with a product for each step.
  std::vector<Accumulator> startSteps(SharedTile left, Ptr kv) const;
  /// Waits for the products so far, and starts to add `left` times a step's
  /// keys or values. Unless it is `seeded`, the sum starts from zero.
  void startOverKeys(Accumulator &sum, ArrayRef<PackedSubtile> left, Ptr kv,
                     int64_t step, bool seeded) const;
  /// Writes p, and the slopes where ds will be. Returns z if the second norm
  /// needs it.
  Features attend(Ptr keys, const Features &n) const;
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
  /// Softmax takes all keys in one step.
  int64_t stepBlocks = plan.isSoftmax() ? keyBlocks : 1,
          steps = keyBlocks / stepBlocks;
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

std::vector<Accumulator> TileWork::startSteps(SharedTile left, Ptr kv) const {
  int64_t stepKeys = stepBlocks * kSubtileColumns;
  std::vector<Accumulator> products;
  for (int64_t step : llvm::seq(steps))
    startOverFeatures(products.emplace_back(k, stepKeys, plan.elementType),
                      left, kv + step * stepKeys * kSwizzleBytes);
  return products;
}

void TileWork::startOverKeys(Accumulator &sum, ArrayRef<PackedSubtile> left,
                             Ptr kv, int64_t step, bool seeded) const {
  Ptr b = pinOperand(kv);
  // ptxas would serialise the wgmmas if any from before were in flight.
  sum.wait(0);
  sum.fence();
  auto slice = static_cast<int>(step * stepBlocks * kMmasPerStep);
  for (ArrayRef<Int> words : left)
    for (; !words.empty(); words = words.drop_front(kPairsPerBlock), ++slice)
      sum.multiply(words.take_front(kPairsPerBlock),
                   MmaOperand::acrossDepth(b, slice, kvBlockBytes),
                   seeded || slice > 0);
  sum.commit();
}

void TileWork::release(RingPosition kvUse) const {
  k.when(tile.endsSpan, [&] { operands.kv.release(kvUse); });
}

Features TileWork::attend(Ptr keys, const Features &n) const {
  std::vector<Accumulator> scores = startSteps(shared.n, keys);
  Accumulator sum(k, plan.headSize, plan.elementType);
  // z starts as n in its first block. More would leave the activation too few
  // registers.
  bool seeded = plan.innerResidual && !plan.isSoftmax();
  for (int64_t step : llvm::seq(steps)) {
    if (step == 0 || !plan.postNorm)
      scores[step].wait(steps - 1 - step);
    size_t block = step * stepBlocks;
    SmallVector<PackedSubtile, 2> p;
    for (const auto &weighed : rows.weigh(scores[step].read(), block)) {
      storeShared(shared.p.at(warp, block), p.emplace_back(weighed.weights));
      storeShared(shared.ds.at(warp, block++), weighed.slopes);
    }
    if (!plan.postNorm)
      continue;
    if (seeded && step == 0) {
      Features seed{n.front()};
      seed.resize(n.size(),
                  makeSubtile([&](int, int) { return k.getFloat(0); }));
      sum.write(seed);
    }
    startOverKeys(sum, p, operands.kv.acquire(operands.getValues(tile)), step,
                  seeded);
  }
  if (!plan.postNorm)
    return {};

  Features residual = rows.getInnerResidual(/*first=*/seeded);
  sum.wait(0);
  Features z = sum.read();
  add(MutableArrayRef<Subtile>(z).take_back(residual.size()), residual);
  return z;
}

void TileWork::run() const {
  RingPosition{tile.ordinal, 1}.waitForPrevious(shared.summed);
  Features n = rows.writeInput(shared.n);
  rows.releasePrevious();
  Ptr keys = operands.kv.acquire(operands.getKeys(tile));
  publish();

  AttentionGradRows::OutputGrad dz =
      rows.writeOutputGrad(shared.dz, attend(keys, n));
  Ptr values = operands.kv.acquire(operands.getValues(tile));
  publish();
  std::vector<Accumulator> weightGrads = startSteps(shared.dz, values);
  Accumulator inputGrad(k, plan.headSize, plan.elementType);
  for (int64_t step : llvm::seq(steps)) {
    if (step == 0)
      weightGrads[step].wait(steps - 1);
    size_t first = step * stepBlocks;
    SmallVector<PackedSubtile, 2> ds;
    rows.differentiateWeights(
        weightGrads[step].read(), shared.p,
        [&](size_t block) {
          return loadShared(shared.ds.at(warp, first + block));
        },
        [&](size_t block, const PackedSubtile &words) {
          storeShared(shared.ds.at(warp, first + block),
                      ds.emplace_back(pin(words)));
        });
    Features seed = step == 0 ? rows.takeSeed(dz) : Features();
    if (!seed.empty())
      inputGrad.write(seed);
    startOverKeys(inputGrad, ds, keys, step, !seed.empty());
  }
  fenceAsyncProxy(k);
  inputGrad.wait(0);
  release(operands.getValues(tile));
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
