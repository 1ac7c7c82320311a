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
      warp(warp), accumulator(k, plan.tileColumns, plan.elementType),
      sums{Var(k.getFloat(0)), Var(k.getFloat(0))},
      squares{Var(k.getFloat(0)), Var(k.getFloat(0))} {}

MmaOperand MainLoop::getWeights(Ptr stage, int slice) const {
  Ptr weights = stage + kInputStageBytes;
  return plan.layout == WeightLayout::NK
             ? MmaOperand::alongDepth(weights, slice)
             : MmaOperand::acrossDepth(weights, slice, kWeightBlockBytes);
}

void MainLoop::addSquares(int half, Int word) {
  for (Float x : unpack(word, plan.elementType)) {
    squares[half] = fma(x, x, *squares[half]);
    if (preNorm->isCentred())
      sums[half] = *sums[half] + x;
  }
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
        addSquares(half, word);
}

/// The input passes through registers, where it meets the gain. A wgmma reads
/// them while it runs, so the step has two halves that take turns.
void MainLoop::stepWithGain(Int index, bool first) {
  Buffer gain = *preNorm->getGain();
  Type type = plan.elementType;
  auto getGain = [&](int64_t offset) {
    Int depth = index * kTileDepth, inQuad = k.getLane() % kQuadLanes * 2;
    // Beyond K the input is zero, and any gain will do.
    if (offset > (plan.depth - 1) % kTileDepth)
      return gain[min(depth + offset, plan.depth - 8) + inQuad];
    return gain[depth + inQuad] + offset * gain.getElementBytes();
  };
  auto applyGain = [&](Int word, Ptr factors) {
    if (gain.elementType == type)
      return multiplyPacked(word, loadWords(factors, 1)[0], type);
    FloatPair x = unpack(word, type), g = loadPair(factors, gain.elementType);
    return pack(FloatPair{x[0] * g[0], x[1] * g[1]}, type);
  };

  RingPosition position = cursor.next();
  Ptr stage = ring.acquire(position);
  for (int begin : {0, 2}) {
    std::array<SmallVector<Int, 4>, 2> raw, scaled;
    for (int i : {0, 1}) {
      raw[i] = loadMatrices(
          getBlockAddress(stage + warp * kSubtileBytes, begin + i));
      for (int word = 0; word < 4; ++word)
        scaled[i].push_back(applyGain(
            raw[i][word], getGain((begin + i) * kMmaDepth + 8 * (word / 2))));
    }
    accumulator.fence();
    for (int i : {0, 1})
      accumulator.multiply(scaled[i], getWeights(stage, begin + i),
                           !first || begin + i > 0);
    accumulator.commit();
    for (ArrayRef<Int> words : raw)
      for (int word = 0; word < 4; ++word)
        addSquares(word % 2, words[word]);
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
    for (int half = 0; preNorm && half < 2; ++half) {
      squares[half] = pin(*squares[half]);
      if (preNorm->isCentred())
        sums[half] = pin(*sums[half]);
    }
    for (int64_t chore = 0; chore < count; ++chore)
      if (std::min(idle + chore, unrolled - 1) == index)
        chores[chore]();
  }
  k.loop(unrolled, steps, [&](Int index) { step(index, false); });

  Product product;
  for (int half = 0; preNorm && half < 2; ++half) {
    product.totals.squares[half] = sumOverQuad(*squares[half]);
    if (preNorm->isCentred())
      product.totals.sums[half] = sumOverQuad(*sums[half]);
  }
  RingPosition last = cursor.last();
  lastly();
  accumulator.wait(0);
  product.subtiles = accumulator.read();
  ring.release(last);
  return product;
}
