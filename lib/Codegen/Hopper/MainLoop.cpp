//===- MainLoop.cpp - The K loop of an sm_90a consumer --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Hopper/MainLoop.h"

#include "Codegen/Common/OperandLoader.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

/// Chores wait for this step, by which time the peers' statistics have arrived
/// and the ring has refilled. A norm's gradient has yet to send its sums.
constexpr int64_t kFirstChoreStep = 3;
/// Beside running wgmmas a chore can outlast a step. The warp then catches up.
constexpr int64_t kStepsPerChore = 2;

MainLoop::MainLoop(KernelBuilder &k, const GemmPlan &plan, const LoadRing &ring,
                   RingCursor &cursor, const std::optional<LazyNorm> &preNorm,
                   Int warp)
    : k(k), plan(plan), ring(ring), cursor(cursor), preNorm(preNorm),
      warp(warp) {
  if (preNorm)
    totals.emplace(k, plan);
}

MmaOperand MainLoop::getWeights(Ptr stage, int slice) const {
  Ptr weights = stage + kInputStageBytes;
  return plan.layout == WeightLayout::NK
             ? MmaOperand::alongDepth(weights, slice)
             : MmaOperand::acrossDepth(weights, slice, kWeightBlockBytes);
}

void MainLoop::step(Int index, bool first) {
  if (!gains.empty())
    return stepWithGain(index, first);

  // A norm's gradient leaves the ring few stages and little bandwidth, so a
  // slot is freed before the wait for the next. The other warpgroup keeps the
  // tensor cores busy meanwhile.
  bool freesEarly = plan.normGrad != nullptr;
  if (freesEarly && !first) {
    accumulator->wait(0);
    ring.release(cursor.last());
  }
  RingPosition position = cursor.next();
  Ptr stage = ring.acquire(position);
  accumulator->fence();
  for (int slice = 0; slice < kMmasPerStep; ++slice)
    accumulator->multiply(
        MmaOperand::alongDepth(stage + warp / 4 * (4 * kSubtileBytes), slice),
        getWeights(stage, slice), !first || slice > 0);
  accumulator->commit();
  if (freesEarly)
    return;
  accumulator->wait(1);
  if (!first)
    ring.release(position.getPrevious());
  if (!totals)
    return;

  // Any earlier, ptxas would put these reads between two wgmmas. A sum has no
  // order, so they ignore the swizzle and only avoid bank conflicts.
  k.when(hasNewRows, [&] {
    Int lane = k.getLane();
    Ptr row =
        stage + (warp * kSubtileBytes + lane / kQuadLanes * kSwizzleBytes);
    for (int half : {0, 1})
      for (int64_t chunk : {0, 4})
        for (Int word : loadWords(
                 row + (lane % 8 ^ chunk) * 16 + 8 * half * kSwizzleBytes, 4))
          totals->add(half, word);
  });
}

void MainLoop::loadGains(Int index) {
  size_t next = 0;
  for (int64_t offset = 0; offset < kTileDepth; offset += 8)
    for (Int word : preNorm->loadGain(index, offset)) {
      if (next == gains.size())
        gains.emplace_back(word);
      gains[next++] = word;
    }
}

/// The input passes through registers, where it meets the gain. A wgmma reads
/// them while it runs, so the step has two halves that take turns. Beside
/// running wgmmas a load takes as long as one half, so all loads come first.
void MainLoop::stepWithGain(Int index, bool first) {
  RingPosition position = cursor.next();
  Ptr stage = ring.acquire(position);
  std::array<SmallVector<Int, 4>, kMmasPerStep> raw, scaled;
  for (int slice = 0; slice < kMmasPerStep; ++slice)
    raw[slice] =
        loadMatrices(getBlockAddress(stage + warp * kSubtileBytes, slice));
  SmallVector<Int> words =
      llvm::map_to_vector(gains, [](const Var<Int> &word) { return *word; });
  size_t perPair = words.size() / (2 * kMmasPerStep);
  loadGains(min(index + 1, plan.getSteps() - 1));

  for (int begin : {0, 2}) {
    for (int slice : {begin, begin + 1})
      for (int word = 0; word < 4; ++word)
        scaled[slice].push_back(preNorm->applyGain(
            raw[slice][word],
            ArrayRef(words).slice((2 * slice + word / 2) * perPair, perPair)));
    accumulator->fence();
    for (int slice : {begin, begin + 1})
      accumulator->multiply(scaled[slice], getWeights(stage, slice),
                            !first || slice > 0);
    accumulator->commit();
    for (int slice : {begin, begin + 1})
      for (int word = 0; word < 4; ++word)
        totals->add(word % 2, raw[slice][word]);
    accumulator->wait(1);
    if (begin == 0 && !first)
      ring.release(position.getPrevious());
  }
}

Product MainLoop::run(Tile tile, ArrayRef<Chore> chores,
                      function_ref<void()> lastly) {
  hasNewRows = tile.hasNewRows;
  accumulator.emplace(k, plan.tileColumns, plan.elementType);
  if (totals)
    k.when(hasNewRows, [&] { totals->clear(); });
  if (preNorm && preNorm->getGain())
    loadGains(k.getInt(0));

  // Steps with chores are unrolled, since registers have no run-time index.
  // The chores are spread evenly; if steps are too few, some take several.
  int64_t steps = plan.getSteps(), count = static_cast<int64_t>(chores.size());
  int64_t idle = std::clamp<int64_t>(steps - count, 0,
                                     plan.normGrad ? 0 : kFirstChoreStep);
  int64_t busy = std::min(steps - idle, count * kStepsPerChore);
  auto getStep = [&](int64_t chore) { return idle + chore * busy / count; };
  int64_t unrolled = count ? getStep(count - 1) + 1 : 1;
  for (int64_t index = 0; index < unrolled; ++index) {
    step(k.getInt(index), index == 0);
    // Otherwise LLVM leaves the sums for a later step, and their terms spill.
    if (totals)
      totals->settle();
    for (int64_t chore = 0; chore < count; ++chore)
      if (getStep(chore) == index)
        chores[chore]();
  }
  k.loop(unrolled, steps, [&](Int index) { step(index, false); });

  RingPosition last = cursor.last();
  lastly();
  accumulator->wait(0);
  Product product = accumulator->read();
  ring.release(last);
  return product;
}
