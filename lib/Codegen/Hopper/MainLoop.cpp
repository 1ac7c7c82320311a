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
/// and the ring has refilled.
constexpr int64_t kFirstChoreStep = 3;

MainLoop::MainLoop(KernelBuilder &k, const GemmPlan &plan, const LoadRing &ring,
                   RingCursor &cursor, const std::optional<LazyNorm> &preNorm,
                   Int warp)
    : k(k), plan(plan), ring(ring), cursor(cursor), preNorm(preNorm),
      warp(warp), accumulator(k, plan.tileColumns, plan.elementType) {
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
  if (preNorm && preNorm->getGain())
    return stepWithGain(index, first);

  RingPosition position = cursor.next();
  Ptr stage = ring.acquire(position);
  accumulator.fence();
  for (int slice = 0; slice < kMmasPerStep; ++slice)
    accumulator.multiply(
        MmaOperand::alongDepth(stage + warp / 4 * (4 * kSubtileBytes), slice),
        getWeights(stage, slice), !first || slice > 0);
  accumulator.commit();
  accumulator.wait(1);
  if (!first)
    ring.release(position.getPrevious());
  if (!preNorm)
    return;

  // Any earlier, ptxas would put these reads between two wgmmas. A sum has no
  // order, so they ignore the swizzle and only avoid bank conflicts.
  Int lane = k.getLane();
  Ptr row = stage + (warp * kSubtileBytes + lane / kQuadLanes * kSwizzleBytes);
  for (int half : {0, 1})
    for (int64_t chunk : {0, 4})
      for (Int word : loadWords(
               row + (lane % 8 ^ chunk) * 16 + 8 * half * kSwizzleBytes, 4))
        totals->add(half, word);
}

/// The input passes through registers, where it meets the gain. A wgmma reads
/// them while it runs, so the step has two halves that take turns.
void MainLoop::stepWithGain(Int index, bool first) {
  RingPosition position = cursor.next();
  Ptr stage = ring.acquire(position);
  for (int begin : {0, 2}) {
    std::array<SmallVector<Int, 4>, 2> raw, scaled;
    for (int i : {0, 1}) {
      raw[i] = loadMatrices(
          getBlockAddress(stage + warp * kSubtileBytes, begin + i));
      for (int word = 0; word < 4; ++word)
        scaled[i].push_back(preNorm->applyGain(
            raw[i][word], preNorm->loadGain(index, (begin + i) * kMmaDepth +
                                                       8 * (word / 2))));
    }
    accumulator.fence();
    for (int i : {0, 1})
      accumulator.multiply(scaled[i], getWeights(stage, begin + i),
                           !first || begin + i > 0);
    accumulator.commit();
    for (ArrayRef<Int> words : raw)
      for (int word = 0; word < 4; ++word)
        totals->add(word % 2, words[word]);
    accumulator.wait(1);
    if (begin == 0 && !first)
      ring.release(position.getPrevious());
  }
}

Product MainLoop::run(ArrayRef<Chore> chores, function_ref<void()> lastly) && {
  // Steps with chores are unrolled, since registers have no run-time index.
  // Each takes one chore; if they are too few, the last takes the rest.
  int64_t steps = plan.getSteps(), count = static_cast<int64_t>(chores.size());
  int64_t idle =
      count ? std::clamp<int64_t>(steps - count, 0, kFirstChoreStep) : 1;
  int64_t unrolled = std::min(steps, idle + count);
  for (int64_t index = 0; index < unrolled; ++index) {
    step(k.getInt(index), index == 0);
    // Otherwise LLVM leaves the sums for a later step, and their terms spill.
    if (totals)
      totals->settle();
    for (int64_t chore = 0; chore < count; ++chore)
      if (std::min(idle + chore, unrolled - 1) == index)
        chores[chore]();
  }
  k.loop(unrolled, steps, [&](Int index) { step(index, false); });

  Product product;
  if (totals)
    product.totals = totals->get();
  RingPosition last = cursor.last();
  lastly();
  accumulator.wait(0);
  product.subtiles = accumulator.read();
  ring.release(last);
  return product;
}
