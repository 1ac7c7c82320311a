//===- AttentionWork.cpp - Which queries a persistent CTA takes -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionWork.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

AttentionWork::Sequences::Sequences(KernelBuilder &k, Value tensor,
                                    unsigned tokenDim, Value offsetArray,
                                    StringRef name)
    : tokens(k.addSize(tensor, offsetArray ? 0 : tokenDim)) {
  if (offsetArray)
    offsets = k.addBuffer(offsetArray, name, 1);
}

/// Offsets are data, so no value of theirs may lead outside the tensor.
Int AttentionWork::Sequences::getOffset(Int batch) const {
  return min(loadWords((*offsets)[batch], 1).front(), tokens);
}

Sequence AttentionWork::Sequences::operator[](Int batch) const {
  KernelBuilder &k = batch.getBuilder();
  if (!offsets)
    return {batch, k.getInt(0), tokens};
  // The shuffles show ptxas that the values can live in uniform registers.
  Int start = shuffleFrom(getOffset(batch), k.getInt(0));
  return {batch, start,
          excess(shuffleFrom(getOffset(batch + 1), k.getInt(0)), start)};
}

AttentionWork::AttentionWork(KernelBuilder &k, const AttentionPlan &plan,
                             int64_t tilesPerChunk)
    : k(k), plan(plan),
      unitRows(plan.tileRows * (plan.isShort() ? 1 : tilesPerChunk)),
      queries(k, plan.getOp().getQuery(), 1, plan.getOp().getQueryOffsets(),
              "query offsets"),
      keys(k, plan.getOp().getKey(), plan.isHeadMajor() ? 2 : 1,
           plan.getOp().getKeyOffsets(), "key offsets"),
      batches(queries.offsets
                  ? excess(k.addSize(plan.getOp().getQueryOffsets(), 0), 1)
                  : k.addSize(plan.getOp().getQuery(), 0)) {
  if (ShapedType::isStatic(plan.keys))
    keys.tokens = k.getInt(plan.keys);
}

KernelGrid AttentionWork::getGrid() const {
  // One unit per token overstates the work, so every resident cluster starts.
  KernelGrid grid{1, plan.getPasses(), plan.getClusterSize()};
  grid.rowDims = queries.offsets ? 1 : 2;
  return grid;
}

Int AttentionWork::getFirstUnit(Int batch) const {
  if (queries.offsets)
    return queries.getOffset(batch) / unitRows + batch;
  return batch * divideCeil(queries.tokens, unitRows);
}

/// Returns the last batch entry that starts at or before `unit`.
Int AttentionWork::findBatch(Int unit) const {
  if (!queries.offsets)
    return unit / divideCeil(queries.tokens, unitRows);
  // Each lane probes one of 32 parts, so 1024 sequences take two rounds.
  Var<Int> first(k.getInt(0)), count(batches);
  k.repeatUntil([&] {
    Int part = divideCeil(*count, kWarpSize), skip = (k.getLane() + 1) * part;
    Int passed =
        part * countLanes((skip < *count) &
                          (unit >= getFirstUnit(min(*first + skip, batches))));
    first = *first + passed;
    count = min(part, *count - passed);
    return *count < 2;
  });
  return *first;
}

void AttentionWork::chooseBlocks(Span &span) const {
  if (plan.isShort()) {
    span.firstBlock = k.getInt(0);
    span.endBlock = k.getInt(1);
    return;
  }
  Int afterLast = span.position + span.tiles * plan.tileRows;
  Int begin = k.getInt(0), end = span.keys.length;
  if (plan.getOp().getCausal())
    end = min(end, afterLast);
  if (plan.window) {
    begin = excess(span.position, *plan.window);
    end = min(end, afterLast + *plan.window);
  }
  span.firstBlock = begin / plan.getTileKeys();
  span.endBlock = max(divideCeil(end, plan.getTileKeys()), span.firstBlock);
}

void AttentionWork::visitUnits(Int pass, Int begin, Int end,
                               function_ref<void(const Span &)> body) const {
  Int firstBatch = findBatch(begin);
  Int lastBatch = plan.isShort() ? findBatch(end - 1) : firstBatch;
  k.loop(firstBatch, lastBatch + 1, k.getInt(1), [&](Int batch) {
    Span span;
    span.queries = queries[batch];
    span.head = pass * plan.getHeadsPerCta() + k.getRank();
    Int firstUnit = queries.offsets ? span.queries.start / unitRows + batch
                                    : getFirstUnit(batch);
    Int units = divideCeil(span.queries.length, unitRows);
    span.position = min(excess(begin, firstUnit), units) * unitRows;
    Int endPosition =
        min(min(excess(end, firstUnit), units) * unitRows, span.queries.length);
    k.when(span.position < endPosition, [&] {
      span.tiles = divideCeil(endPosition - span.position, plan.tileRows);
      span.keys = keys[batch];
      chooseBlocks(span);
      body(span);
    });
  });
}

Int AttentionWork::countUnits() const {
  Var<Int> units(k.getInt(0));
  k.when(batches >= 1, [&] { units = getFirstUnit(batches); });
  return queries.offsets ? shuffleFrom(*units, k.getInt(0)) : *units;
}

/// Returns where the run of `cluster` begins, and that of the one before ends.
static Int getRunBegin(Int cluster, Int clusters, Int total) {
  return cluster * (total / clusters) + min(cluster, total % clusters);
}

void AttentionWork::forEachSpan(function_ref<void(const Span &)> body) const {
  // Without a norm the heads are independent, and follow each other as work.
  int64_t clusterSize = plan.getClusterSize(), passes = plan.getPasses();
  Int cluster = getCtaIndex(k) / clusterSize,
      clusters = getCtaCount(k) / clusterSize;
  Int perPass = countUnits(), total = perPass * passes;

  if (!plan.isShort())
    return k.loop(cluster, total, clusters, [&](Int item) {
      Int pass = passes > 1 ? item / perPass : k.getInt(0),
          unit = item - pass * perPass;
      visitUnits(pass, unit, unit + 1, body);
    });

  Int begin = getRunBegin(cluster, clusters, total);
  Int end = getRunBegin(cluster + 1, clusters, total);
  k.when(begin < end, [&] {
    if (passes == 1)
      return visitUnits(k.getInt(0), begin, end, body);
    k.loop(begin / perPass, (end - 1) / perPass + 1, k.getInt(1),
           [&](Int pass) {
             visitUnits(pass, excess(begin, pass * perPass),
                        min(end - pass * perPass, perPass), body);
           });
  });
}

void AttentionWork::visitUnfinished(
    Int cluster, Int clusters,
    function_ref<void(Int batch, Int pass, Int endCluster)> body) const {
  Int perPass = countUnits(), total = perPass * plan.getPasses();
  Int begin = getRunBegin(cluster, clusters, total);
  Int end = getRunBegin(cluster + 1, clusters, total);
  k.when(begin < end, [&] {
    Int pass = (end - 1) / perPass, batch = findBatch((end - 1) % perPass);
    Int first = pass * perPass + getFirstUnit(batch);
    Int afterLast = first + divideCeil(queries[batch].length, unitRows);
    k.when((first >= begin) & (end < afterLast), [&] {
      Var<Int> next(cluster);
      k.repeatUntil([&] {
        next = *next + 1;
        return getRunBegin(*next, clusters, total) >= min(afterLast, total);
      });
      body(batch, pass, *next);
    });
  });
}

void AttentionWork::forEachEmpty(Int first, Int step,
                                 function_ref<void(Int batch)> body) const {
  k.loop(first, batches, step, [&](Int batch) {
    k.when(queries[batch].length == 0, [&] { body(batch); });
  });
}
