//===- AttentionOperands.cpp - The tensors of an attention kernel ---------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionOperands.h"

using namespace mlir;
using namespace mlir::normfuse;

HeadTensor::HeadTensor(KernelBuilder &k, Value tensor, StringRef name,
                       int64_t boxTokens, bool headMajor)
    : k(k), boxTokens(boxTokens),
      blocks(cast<ShapedType>(tensor.getType()).getShape().back() /
             kSubtileColumns),
      jagged(cast<ShapedType>(tensor.getType()).getRank() == 3),
      map(k.addHeadMap(tensor, name, boxTokens, headMajor)) {}

/// A jagged tensor's map has a "batch entry" for every token: the `boxTokens`
/// tokens before it. A box that should hold only n tokens takes the last n of
/// such an entry, and TMA treats the rest as out of range.
SmallVector<Value, 4> HeadTensor::locate(const Sequence &sequence, Int head,
                                         Int position, Int block) const {
  Int feature = block * kSubtileColumns;
  if (!jagged)
    return {feature, head, position, sequence.batch};
  Int end = min(position + boxTokens, sequence.length);
  return {feature, head, k.getInt(boxTokens) - excess(end, position),
          sequence.start + end};
}

void HeadTensor::load(Ptr destination, Ptr barrier, const Sequence &sequence,
                      Int head, Int position) const {
  for (int64_t block = 0; block < blocks; ++block)
    loadBox(destination + block * boxTokens * kSwizzleBytes, map,
            locate(sequence, head, position, k.getInt(block)), barrier);
}

void HeadTensor::store(Ptr source, int64_t blockBytes, const Sequence &sequence,
                       Int head, Int position) const {
  for (int64_t block = 0; block < blocks; ++block)
    storeBlock(source + block * blockBytes, sequence, head, position,
               k.getInt(block));
}

void HeadTensor::storeBlock(Ptr source, const Sequence &sequence, Int head,
                            Int position, Int block) const {
  storeBox(source, map, locate(sequence, head, position, block));
}

AttentionCore::AttentionCore(KernelBuilder &k, const AttentionPlan &plan)
    : k(k), plan(plan),
      query(k, plan.getOp().getQuery(), "query", plan.tileRows),
      key(k, plan.getOp().getKey(), "key", plan.getTileKeys(),
          plan.isHeadMajor()),
      value(k, plan.getOp().getValue(), "value", plan.getTileKeys(),
            plan.isHeadMajor()),
      output(k, plan.getOp().getOutput(), "output", kSubtileRows),
      activation(plan.op) {}

RowTeam AttentionCore::getTeam(int64_t warps) const {
  return {plan.heads * plan.headSize, plan.headSize, warps,
          plan.heads > 1 ? Exchange::Cluster : Exchange::None};
}

AttentionOperands::AttentionOperands(KernelBuilder &k,
                                     const AttentionPlan &plan, int64_t warps)
    : AttentionCore(k, plan) {
  if (plan.hasOtherResidual())
    residual.emplace(k, plan.residual, "residual", plan.tileRows);
  if (plan.preNorm)
    preNorm.emplace(k, *plan.preNorm, getTeam(warps), "the first norm's ");
  if (plan.postNorm)
    postNorm.emplace(k, *plan.postNorm, getTeam(warps), "the second norm's ");
}

void AttentionOperands::emitQueryLoads(const AttentionWork &work,
                                       const LoadRing &ring) const {
  RingCursor cursor(k, ring.getSlots());
  work.forEachSpan([&](const Span &span) {
    k.loop(k.getInt(0), span.tiles, k.getInt(1), [&](Int tile) {
      ring.produceAsWarp(cursor.next(), [&](Ptr stage, Ptr barrier) {
        Int position = span.position + tile * plan.tileRows;
        query.load(stage, barrier, span.queries, span.head, position);
        if (residual)
          residual->load(stage + plan.getBytes(plan.tileRows), barrier,
                         span.queries, span.head, position);
      });
    });
  });
}

void AttentionCore::emitKvLoads(const AttentionWork &work,
                                const LoadRing &ring) const {
  RingCursor cursor(k, ring.getSlots());
  work.forEachSpan([&](const Span &span) {
    k.loop(span.firstBlock, span.endBlock, k.getInt(1), [&](Int block) {
      for (const HeadTensor *tensor : {&key, &value})
        ring.produceAsWarp(cursor.next(), [&](Ptr slot, Ptr barrier) {
          tensor->load(slot, barrier, span.keys,
                       span.head / (plan.heads / plan.kvHeads),
                       block * plan.getTileKeys());
        });
    });
  });
}
