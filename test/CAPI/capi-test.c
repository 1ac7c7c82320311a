//===- capi-test.c - Runs the pipeline through the C API ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-c/Dialect/Func.h"
#include "normfuse-c/NormFuse.h"

#include <stdio.h>

static const char source[] = "!m = tensor<256x256xbf16>\n"
                             "func.func @f(%x: !m) -> !m {\n"
                             "  %0 = normfuse.gemm ins(%x : !m) weights nk(%x "
                             ": !m) outs(%x : !m) -> !m\n"
                             "  return %0 : !m\n"
                             "}";

static void print(MlirStringRef text, void *stream) {
  fwrite(text.data, 1, text.length, stream);
}

/// Runs the pipeline with `options`, and then the passes named in `more`.
static void run(MlirContext context, MlirNormFusePipelineOptions options,
                const char *more) {
  MlirModule module =
      mlirModuleCreateParse(context, mlirStringRefCreateFromCString(source));
  MlirOperation op = mlirModuleGetOperation(module);
  MlirPassManager pm = mlirPassManagerCreate(context);
  MlirOpPassManager passes = mlirPassManagerGetAsOpPassManager(pm);
  mlirNormFuseBuildPipeline(passes, options);
  if (mlirLogicalResultIsSuccess(mlirOpPassManagerAddPipeline(
          passes, mlirStringRefCreateFromCString(more), print, stderr)) &&
      mlirLogicalResultIsSuccess(mlirPassManagerRunOnOp(pm, op)))
    mlirOperationPrint(op, print, stderr);
  else
    fputs("failed\n", stderr);
  mlirPassManagerDestroy(pm);
  mlirModuleDestroy(module);
}

int main(void) {
  print(mlirDialectHandleGetNamespace(mlirGetDialectHandle__normfuse__()),
        stderr);
  fputs(" is the namespace\n", stderr);

  mlirNormFuseRegisterPasses();
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirDialectHandleInsertDialect(mlirGetDialectHandle__func__(), registry);
  mlirNormFuseRegister(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, false);

  MlirNormFusePipelineOptions options = {.stopAtTensors = true};
  run(context, options, "");
  run(context, options, "normfuse-decompose");
  options.stopAtTensors = false;
  options.chip = mlirStringRefCreateFromCString("sm_90a");
  run(context, options, "");
  options.policy = mlirStringRefCreateFromCString("sometimes");
  run(context, options, "");

  mlirContextDestroy(context);
  mlirDialectRegistryDestroy(registry);
  return 0;
}
