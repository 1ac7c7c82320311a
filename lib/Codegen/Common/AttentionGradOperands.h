//===- AttentionGradOperands.h - What a backward CTA loads ------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONGRADOPERANDS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONGRADOPERANDS_H

#include "Codegen/Common/KeyGrads.h"
#include "Codegen/Common/PartialSums.h"

namespace mlir::normfuse {

/// The rows of one head that a CTA works on at a time.
struct GradTile {
  const Span &span;
  Int head, position;
  /// How many tiles the CTA has had before, and how many spans.
  Int ordinal, spanOrdinal;
  Bool beginsStretch, endsSpan;
};

/// A norm of the forward pass.
struct SavedNormResources {
  SavedNormResources(KernelBuilder &k, const NormOperands &norm,
                     const RowTeam &team, const Twine &prefix, Value gainGrad,
                     Value biasGrad);

  NormKind kind;
  std::optional<Buffer> gain, bias, mean;
  Buffer rstd;
  Value gainGrad, biasGrad;
  std::unique_ptr<RowExchange> exchange;
};

/// The operands of a backward attention kernel, and the rings that bring them.
/// Members allocate in the order of their declaration.
struct AttentionGradOperands : AttentionCore {
  /// The warps that `emitLoads` takes.
  static constexpr int64_t kLoadWarps = 3;

  /// `kvReaders` arrivals free a block of K or V.
  AttentionGradOperands(KernelBuilder &k, const AttentionGradPlan &plan,
                        int64_t kvReaders);

  /// Visits the CTA's tiles. `endStretch` runs after the last of each stretch.
  void
  forEachTile(function_ref<void(const GradTile &)> body,
              function_ref<void(const Stretch &)> endStretch = nullptr) const;
  void emitLoads(Int warp) const;

  RingPosition getStatisticsUse(const GradTile &tile) const {
    return {tile.ordinal, gradPlan.getStatisticsSlots()};
  }
  /// Returns where a row of the tile has its mean and rstd of each norm.
  Ptr getStatistics(const GradTile &tile, Int row) const {
    return statistics +
           (getStatisticsUse(tile).getSlot() * plan.tileRows + row) *
               kRowStatisticsBytes;
  }

  RingPosition getKeys(const GradTile &tile) const {
    return {tile.spanOrdinal * 2, kv.getSlots()};
  }
  RingPosition getValues(const GradTile &tile) const {
    return {tile.spanOrdinal * 2 + 1, kv.getSlots()};
  }

  /// Takes the place of `KernelBuilder::finish`.
  Kernel finish() const;

  const AttentionGradPlan &gradPlan;
  RowTeam team = getTeam(gradPlan.getRowWarps());
  HeadTensor grad;
  Ptr kvMemory, stageMemory;
  LoadRing kv, queries, grads;
  /// One tile's statistics, which are zero beyond the sequence.
  Ptr statistics;
  Barriers statisticsLoaded, statisticsRead;
  std::optional<SavedNormResources> preNorm, postNorm;
  AttentionWork work{k, plan, /*tilesPerChunk=*/1};
  PartialSums affineSums{k, gradPlan.getAffineSums(),
                         plan.getOp().getWorkspace()};
  KeyGradResources keyGrads{k, gradPlan};

private:
  void loadStatistics(const GradTile &tile) const;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONGRADOPERANDS_H
