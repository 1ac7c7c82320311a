//===- NormFuse.cpp - The dialect and passes from C -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse-c/NormFuse.h"

#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Pass.h"
#include "mlir/CAPI/Registration.h"
#include "mlir/CAPI/Support.h"
#include "normfuse/Dialect/NormFuse.h"
#include "normfuse/InitAll.h"
#include "normfuse/Pipelines/Pipelines.h"

using namespace mlir::normfuse;

MLIR_DEFINE_CAPI_DIALECT_REGISTRATION(NormFuse, normfuse, NormFuseDialect)

void mlirNormFuseRegister(MlirDialectRegistry registry) {
  registerNormFuse(*unwrap(registry));
}

void mlirNormFuseRegisterPasses() { registerNormFusePasses(); }

void mlirNormFuseBuildPipeline(MlirOpPassManager pm,
                               MlirNormFusePipelineOptions options) {
  PipelineOptions pipeline;
  auto setIfGiven = [](auto &option, MlirStringRef value) {
    if (value.length != 0)
      option = unwrap(value).str();
  };
  setIfGiven(pipeline.chip, options.chip);
  setIfGiven(pipeline.policy, options.policy);
  setIfGiven(pipeline.f32As, options.f32As);
  if (options.stopAtTensors)
    pipeline.stop = PipelineOptions::Stop::Tensors;
  buildNormFusePipeline(*unwrap(pm), pipeline);
}
