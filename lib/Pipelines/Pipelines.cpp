//===- Pipelines.cpp - From linalg to kernels -----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Pipelines/Pipelines.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "normfuse/Codegen/Passes.h"
#include "normfuse/Recognize/Passes.h"
#include "normfuse/Transforms/Passes.h"

namespace mlir::normfuse {

void buildNormFusePipeline(OpPassManager &pm, const PipelineOptions &options) {
  pm.addPass(createLowerTosaPass());
  pm.addPass(createRecognizePass());
  pm.addPass(createFusePass({options.chip, options.f32As, options.policy}));

  SchedulePassOptions schedule;
  schedule.chip = options.chip;
  schedule.require = options.policy == "require";
  pm.addPass(createSchedulePass(schedule));

  DecomposePassOptions decompose;
  decompose.keepScheduled = true;
  pm.addPass(createDecomposePass(decompose));
  if (options.stop == PipelineOptions::Stop::Tensors)
    return;

  pm.addPass(createBufferizePass());
  pm.addPass(createConvertNormFuseToNVVMPass());
}

void registerNormFusePipeline() {
  PassPipelineRegistration<PipelineOptions>(
      "normfuse-pipeline",
      "Replace norms and the GEMMs beside them by fused kernels",
      buildNormFusePipeline);
}

} // namespace mlir::normfuse
