//===- InitAll.cpp - Registration with a host -----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/InitAll.h"

#include "mlir/IR/DialectRegistry.h"
#include "normfuse/Codegen/Passes.h"
#include "normfuse/Dialect/NormFuse.h"
#include "normfuse/Embed/Passes.h"
#include "normfuse/Pipelines/Pipelines.h"
#include "normfuse/Recognize/Passes.h"
#include "normfuse/TransformOps/TransformOps.h"
#include "normfuse/Transforms/Passes.h"

void mlir::normfuse::registerNormFuse(DialectRegistry &registry) {
  registry.insert<NormFuseDialect>();
  registerExternalModels(registry);
  registerTransformDialectExtension(registry);
}

void mlir::normfuse::registerNormFusePasses() {
  registerBufferizePass();
  registerConvertNormFuseToNVVMPass();
  registerDecomposePass();
  registerEmbedKernelsPass();
  registerRecognizePass();
  registerFusePass();
  registerSchedulePass();
  registerLowerTosaPass();
  registerNormFusePipeline();
}
