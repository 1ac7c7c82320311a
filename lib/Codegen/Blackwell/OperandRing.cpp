//===- OperandRing.cpp - Stages of A and W --------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/OperandRing.h"

#include "Codegen/Common/Instructions.h"
#include "Codegen/Common/OperandLoader.h"
#include "Plan/Blackwell.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

OperandRing::OperandRing(KernelBuilder &k, const GemmPlan &plan,
                         const CtaGroup &ctas, Ptr memory)
    : k(k), plan(plan), ctas(ctas), hasGain(plan.preNorm && plan.preNorm->gain),
      memory(memory),
      input(k.addTensorMap(plan.getOp().getInput(), "input", kTileRows)),
      weights(plan.getOp().getWeights().size()),
      loaded(k.allocateBarriers(plan.stages, 1)),
      multiplied(k.allocateBarriers(plan.stages, 1)) {
  for (const WeightGroup &group : plan.groups)
    for (unsigned weight : group.weights)
      weights[weight] = k.addTensorMap(
          plan.getOp().getWeights()[weight], "weight " + Twine(weight),
          plan.layout == WeightLayout::NK ? getWidth(group) : kTileDepth);
  if (plan.preNorm)
    inspected = k.allocateBarriers(
        plan.stages, kStatisticsWarps * (hasGain ? ctas.getSize() : 1));
  vacant = plan.preNorm && !hasGain ? inspected : multiplied;
}

Ptr OperandRing::getSlot(RingPosition position) const {
  return memory + position.getSlot() * getStageBytes(plan);
}

int64_t OperandRing::getWidth(const WeightGroup &group) const {
  return std::min(plan.getTileWidth(group), plan.tileColumns / ctas.getSize());
}

/// Credits the box to the CTA whose turn is next: this one if it has a gain to
/// apply, and otherwise the leader.
void OperandRing::copy(Ptr destination, TensorMap map, Int row, Int column,
                       Ptr barrier) const {
  if (hasGain)
    loadBox(destination, map, row, column, barrier);
  else
    ctas.loadBox(destination, map, row, column, barrier);
}

void OperandRing::loadWeights(Ptr destination, ArrayRef<unsigned> indices,
                              int64_t width, Int column, Int depth,
                              Ptr barrier) const {
  for (unsigned weight : indices) {
    if (plan.layout == WeightLayout::NK)
      copy(destination, weights[weight], column, depth, barrier);
    else
      for (int64_t first = 0; first < width; first += kSubtileColumns)
        copy(destination + first * kSwizzleBytes, weights[weight], depth,
             column + first, barrier);
    destination = destination + width * kSwizzleBytes;
  }
}

void OperandRing::load(RingPosition position, const WeightGroup &group, Int row,
                       Int column, Int step) const {
  position.waitForPrevious(vacant);
  Ptr slot = getSlot(position), barrier = loaded[position.getSlot()];
  if (hasGain)
    arriveExpecting(barrier, getStageBytes(plan));
  else
    k.when(ctas.leads(), [&] {
      arriveExpecting(barrier, getStageBytes(plan) * ctas.getSize());
    });

  Int depth = step * kTileDepth;
  copy(slot, input, row, depth, barrier);

  // The accumulator has the group's weights side by side, and the leader brings
  // its left half: half of the columns of one weight, or half of the weights.
  ArrayRef<unsigned> all = group.weights;
  int64_t width = getWidth(group);
  auto bring = [&](ArrayRef<unsigned> indices, Int first) {
    loadWeights(slot + kInputStageBytes, indices, width, first, depth, barrier);
  };
  if (!ctas.isPair() || all.size() == 1)
    return bring(all, column + ctas.getRank() * width);
  k.when(
      ctas.leads(), [&] { bring(all.take_front(all.size() / 2), column); },
      [&] { bring(all.drop_front(all.size() / 2), column); });
}

void OperandRing::drain(RingCursor &cursor) const {
  k.loop(0, plan.stages, [&](Int) { cursor.next().waitForPrevious(vacant); });
}

void OperandRing::multiply(RingPosition position, Int sums,
                           Bool accumulate) const {
  Barriers ready = hasGain ? inspected : loaded;
  ctas.waitInLeader(ready[position.getSlot()], position.getPhase());
  fenceAfterSync(k);
  Ptr left = getSlot(position), right = left + kInputStageBytes;
  for (int64_t slice = 0; slice < kSlicesPerStep; ++slice)
    ctas.multiply(sums, plan.tileColumns, plan.elementType,
                  Slice::alongDepth(left, slice),
                  plan.layout == WeightLayout::NK
                      ? Slice::alongDepth(right, slice)
                      : Slice::acrossDepth(right, slice, kWeightBlockBytes),
                  slice == 0 ? accumulate : k.getBool(true));
  ctas.commit(multiplied[position.getSlot()]);
}

void OperandRing::inspect(RingPosition position,
                          function_ref<void(Ptr)> access) const {
  position.wait(hasGain ? loaded : multiplied);
  access(getSlot(position));
  // The slot goes on to the MMA or to TMA, both in the async proxy.
  fenceAsyncProxy(k);
  Ptr barrier = inspected[position.getSlot()];
  if (hasGain)
    ctas.arriveAtLeader(barrier);
  else
    arriveAsWarp(barrier);
}
