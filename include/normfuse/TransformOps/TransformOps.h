//===- TransformOps.h - Transform dialect ops -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TRANSFORMOPS_TRANSFORMOPS_H
#define NORMFUSE_TRANSFORMOPS_TRANSFORMOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/IR/OpImplementation.h"

#define GET_OP_CLASSES
#include "normfuse/TransformOps/TransformOps.h.inc"

namespace mlir::normfuse {

/// Adds the `transform.normfuse` ops to the transform dialect.
void registerTransformDialectExtension(DialectRegistry &registry);

} // namespace mlir::normfuse

#endif // NORMFUSE_TRANSFORMOPS_TRANSFORMOPS_H
