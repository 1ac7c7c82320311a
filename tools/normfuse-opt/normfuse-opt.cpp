//===- normfuse-opt.cpp - mlir-opt with NormFuse built in -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "normfuse/InitAll.h"

int main(int argc, char **argv) {
  mlir::registerAllPasses();
  mlir::normfuse::registerNormFusePasses();

  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::normfuse::registerNormFuse(registry);
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "NormFuse optimizer driver\n", registry));
}
