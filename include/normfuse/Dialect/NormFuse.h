//===- NormFuse.h - The normfuse dialect ------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSE_H
#define NORMFUSE_DIALECT_NORMFUSE_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "normfuse/Dialect/NormFuseDialect.h.inc"
#include "normfuse/Dialect/NormFuseEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "normfuse/Dialect/NormFuseAttrs.h.inc"

#include "normfuse/Dialect/NormFuseInterfaces.h.inc"

#define GET_OP_CLASSES
#include "normfuse/Dialect/NormFuseOps.h.inc"

#endif // NORMFUSE_DIALECT_NORMFUSE_H
