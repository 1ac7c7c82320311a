//===- ExternalModels.h - Interfaces attached on request --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_DIALECT_EXTERNALMODELS_H
#define NORMFUSE_LIB_DIALECT_EXTERNALMODELS_H

namespace mlir {
class MLIRContext;

namespace normfuse {

void attachBufferizationModels(MLIRContext &context);
void attachDecompositionModels(MLIRContext &context);
void attachTilingModels(MLIRContext &context);

} // namespace normfuse
} // namespace mlir

#endif // NORMFUSE_LIB_DIALECT_EXTERNALMODELS_H
