//===- GemmRoles.h - The roles of the sm_90a GEMM kernel --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_HOPPER_GEMMROLES_H
#define NORMFUSE_LIB_CODEGEN_HOPPER_GEMMROLES_H

#include "Codegen/Common/OperandLoader.h"
#include "Codegen/Common/RowNorm.h"
#include "Codegen/Common/StagedInputs.h"
#include "Codegen/Hopper/DeferredNormGrad.h"
#include "Plan/Hopper.h"

namespace mlir::normfuse::hopper {

/// What the roles share. Members allocate in the order of their declaration.
struct GemmResources {
  GemmResources(KernelBuilder &k, const GemmPlan &plan);

  /// Brings a tile's part of each vector into L1, or its epilogue would wait
  /// for one after the other.
  void warmColumnVectors(const WeightGroup &group, Int column) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  int64_t stageBytes = getStageBytes(plan.tileColumns);
  Ptr stages = k.allocateShared(plan.stages * stageBytes, 1024);
  Ptr storeBuffers = k.allocateShared(getStoreBuffers(plan) * kBoxBytes, 1024);
  int64_t savedSlots = getSavedSlots(plan);
  Ptr savedMemory = k.allocateShared(savedSlots * kBoxBytes, 1024);
  Int rows = k.addRows(plan.getOp().getInput());
  TileScheduler tiles{k, plan, rows};
  OperandLoader operands{k, plan, tiles};
  LoadRing ring{k,          stages,         plan.stages,
                stageBytes, kEpilogueWarps, operands.getSharers()};
  StagedInputs staged{k, plan, stageBytes};
  Epilogue epilogue{k, plan, staged.getInputs()};
  std::optional<LazyNorm> preNorm;
  std::optional<RowNormResources> postNorm;
  std::optional<NormGradResources> normGrad;
  std::optional<SavedRing> savedRing;
};

/// The role of one of the warps that multiply and finish tiles.
void emitConsumer(const GemmResources &shared, Int warp);

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_CODEGEN_HOPPER_GEMMROLES_H
