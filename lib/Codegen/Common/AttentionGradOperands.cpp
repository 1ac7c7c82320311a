//===- AttentionGradOperands.cpp - What a backward CTA loads --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionGradOperands.h"

#include "Codegen/Common/RowGradient.h"

using namespace mlir;
using namespace mlir::normfuse;

SavedNormResources::SavedNormResources(KernelBuilder &k,
                                       const NormOperands &norm,
                                       const RowTeam &team, const Twine &prefix,
                                       Value gainGrad, Value biasGrad)
    : kind(norm.kind),
      rstd(k.addBuffer(norm.rstd, prefix + "rstd", /*width=*/1)),
      gainGrad(gainGrad), biasGrad(biasGrad),
      exchange(RowExchange::create(k, team, RowGradient::getWords(kind))) {
  if (norm.gain)
    gain = k.addBuffer(norm.gain, prefix + "gain", /*width=*/2);
  if (norm.bias)
    bias = k.addBuffer(norm.bias, prefix + "bias", /*width=*/2);
  if (norm.mean)
    mean = k.addBuffer(norm.mean, prefix + "mean", /*width=*/1);
}

static LoadRing createRing(KernelBuilder &k, Ptr memory,
                           const AttentionGradPlan &plan) {
  return {k,
          memory,
          plan.stages,
          plan.getBytes(plan.tileRows),
          plan.getRowWarps(),
          /*ctas=*/1};
}

AttentionGradOperands::AttentionGradOperands(KernelBuilder &k,
                                             const AttentionGradPlan &plan,
                                             int64_t kvReaders)
    : AttentionCore(k, plan), gradPlan(plan),
      grad(k, plan.getGradOp().getGrad(), "grad", plan.tileRows),
      kvMemory(k.allocateShared(
          plan.getKvSlots() * plan.getBytes(plan.getTileKeys()), 1024)),
      stageMemory(k.allocateShared(
          2 * plan.stages * plan.getBytes(plan.tileRows), 1024)),
      kv(k, kvMemory, plan.getKvSlots(), plan.getBytes(plan.getTileKeys()),
         kvReaders, /*ctas=*/1),
      queries(createRing(k, stageMemory, plan)),
      grads(createRing(
          k, stageMemory + plan.stages * plan.getBytes(plan.tileRows), plan)),
      statistics(k.allocateShared(
          plan.getStatisticsSlots() * plan.tileRows * kRowStatisticsBytes, 16)),
      statisticsLoaded(k.allocateBarriers(plan.getStatisticsSlots(), 1)),
      statisticsRead(
          k.allocateBarriers(plan.getStatisticsSlots(), plan.getRowWarps())) {
  AttentionGradients inits = plan.getGradOp().getGradients();
  if (plan.preNorm)
    preNorm.emplace(k, *plan.preNorm, team, "pre_", inits.preGain,
                    inits.preBias);
  if (plan.postNorm)
    postNorm.emplace(k, *plan.postNorm, team, "post_", inits.postGain,
                     inits.postBias);
}

void AttentionGradOperands::forEachTile(
    function_ref<void(const GradTile &)> body,
    function_ref<void(const Stretch &)> endStretch) const {
  int64_t heads = plan.getHeadsPerCta(),
          stretchTiles = kStretchRows / plan.tileRows;
  Var<Int> tilesSeen(k.getInt(0)), spansSeen(k.getInt(0));
  work.forEachSpan([&](const Span &span) {
    Int tiles = span.tiles * heads;
    auto visit = [&](Int index) {
      body({span, span.head + index % heads,
            span.position + index / heads * plan.tileRows, *tilesSeen,
            *spansSeen, index % stretchTiles == 0, index + 1 == tiles});
      tilesSeen = *tilesSeen + 1;
    };
    auto visitStretch = [&](Int first) {
      Int end = min(first + stretchTiles, tiles);
      k.loop(first, end, k.getInt(1), visit);
      endStretch({span, first == 0, end == tiles});
    };
    if (endStretch)
      k.loop(k.getInt(0), tiles, k.getInt(stretchTiles), visitStretch);
    else
      k.loop(k.getInt(0), tiles, k.getInt(1), visit);
    spansSeen = *spansSeen + 1;
  });
}

void AttentionGradOperands::loadStatistics(const GradTile &tile) const {
  const Sequence &sequence = tile.span.queries;
  RingPosition use = getStatisticsUse(tile);
  use.waitForPrevious(statisticsRead);
  k.loop(0, plan.tileRows / kWarpSize, [&](Int round) {
    Int row = round * kWarpSize + k.getLane(), position = tile.position + row;
    Int safe = min(position, sequence.length - 1);
    SmallVector<Int, 4> words;
    auto load = [&](std::optional<Buffer> buffer) {
      if (!buffer)
        return words.push_back(k.getInt(0));
      Ptr address = plan.getOp().isJagged() ? (*buffer)[sequence.start + safe]
                                            : buffer->at(sequence.batch, safe);
      words.push_back(
          select(position < sequence.length, loadWords(address, 1).front(), 0));
    };
    for (const std::optional<SavedNormResources> *norm :
         {&preNorm, &postNorm}) {
      load(*norm ? (*norm)->mean : std::nullopt);
      load(*norm ? std::optional((*norm)->rstd) : std::nullopt);
    }
    storeWords(getStatistics(tile, row), words);
  });
  arriveAsWarp(statisticsLoaded[use.getSlot()]);
}

void AttentionGradOperands::emitLoads(Int warp) const {
  k.when(warp == 0, [&] {
    forEachTile([&](const GradTile &tile) {
      auto load = [&](const LoadRing &ring, const HeadTensor &tensor) {
        ring.produceAsWarp({tile.ordinal, plan.stages},
                           [&](Ptr stage, Ptr barrier) {
                             tensor.load(stage, barrier, tile.span.queries,
                                         tile.head, tile.position);
                           });
      };
      load(queries, query);
      load(grads, grad);
    });
  });
  k.when(warp == 1, [&] { emitKvLoads(work, kv); });
  if (preNorm || postNorm)
    k.when(warp == 2, [&] {
      forEachTile([&](const GradTile &tile) { loadStatistics(tile); });
    });
}

Kernel AttentionGradOperands::finish() const {
  Kernel kernel = affineSums.finish(work.getGrid());
  kernel.maxTeams = gradPlan.getMaxClusters();
  auto followUp = std::make_unique<Kernel>(emitKeyGradFollowUp(gradPlan));
  followUp->followUp = std::move(kernel.followUp);
  kernel.followUp = std::move(followUp);
  return kernel;
}
