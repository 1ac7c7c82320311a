//===- Plugin.cpp - Entry points for mlir-opt -----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "normfuse/InitAll.h"

using namespace mlir;

/// Also registers the passes, so that --load-dialect-plugin alone is enough.
extern "C" LLVM_ATTRIBUTE_WEAK DialectPluginLibraryInfo
mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "NormFuse", NORMFUSE_VERSION,
          [](DialectRegistry *registry) {
            normfuse::registerNormFuse(*registry);
            normfuse::registerNormFusePasses();
          }};
}

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "NormFuse", NORMFUSE_VERSION,
          normfuse::registerNormFusePasses};
}
