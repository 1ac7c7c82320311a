//===- NormFuse.h - The dialect and passes from C -----------------*- C -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Use with MLIR's own C API, which the host provides. Link NormFuse::CAPI.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_C_NORMFUSE_H
#define NORMFUSE_C_NORMFUSE_H

#include "mlir-c/IR.h"
#include "mlir-c/Pass.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The dialect alone, which is enough to parse, build and print its ops.
MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(NormFuse, normfuse);

/// Adds the dialect and its extensions to `registry`.
MLIR_CAPI_EXPORTED void mlirNormFuseRegister(MlirDialectRegistry registry);

/// Makes the passes and `normfuse-pipeline` available by name.
MLIR_CAPI_EXPORTED void mlirNormFuseRegisterPasses(void);

/// The options of `normfuse-pipeline`. Zero-filled members are the defaults.
typedef struct MlirNormFusePipelineOptions {
  MlirStringRef chip;
  MlirStringRef policy;
  MlirStringRef f32As;
  bool stopAtTensors;
} MlirNormFusePipelineOptions;

/// Adds the passes of `normfuse-pipeline` to `pm`, which runs on a module. A
/// bad option fails that run with a diagnostic.
MLIR_CAPI_EXPORTED void
mlirNormFuseBuildPipeline(MlirOpPassManager pm,
                          MlirNormFusePipelineOptions options);

#ifdef __cplusplus
}
#endif

#endif // NORMFUSE_C_NORMFUSE_H
