//===- NormFuseDialect.cpp - Dialect registration -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Dialect/NormFuse.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::normfuse;

#include "normfuse/Dialect/NormFuseDialect.cpp.inc"
#include "normfuse/Dialect/NormFuseEnums.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "normfuse/Dialect/NormFuseAttrs.cpp.inc"

void NormFuseDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "normfuse/Dialect/NormFuseAttrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "normfuse/Dialect/NormFuseOps.cpp.inc"
      >();
}
