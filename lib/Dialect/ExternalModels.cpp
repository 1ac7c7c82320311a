//===- ExternalModels.cpp - Interfaces attached on request ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/ExternalModels.h"

#include "mlir/IR/DialectRegistry.h"
#include "normfuse/Dialect/NormFuse.h"

void mlir::normfuse::registerExternalModels(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, NormFuseDialect *) {
    attachBufferizationModels(*context);
    attachDecompositionModels(*context);
    attachTilingModels(*context);
  });
}
