//===- LeftoverKernel.h - A plain kernel for a linalg op --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_COMPILER_LEFTOVERKERNEL_H
#define NORMFUSE_LIB_COMPILER_LEFTOVERKERNEL_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir::normfuse {

struct LeftoverKernel {
  static constexpr int64_t threadsPerCta = 256;

  /// In no module yet.
  OwningOpRef<LLVM::LLVMFuncOp> function;
  /// Host values of type i64.
  SmallVector<Value> arguments;
  Value numCtas;
};

/// Builds a kernel for `op`, which is on memrefs, and computes its arguments
/// before `op`.
FailureOr<LeftoverKernel> emitLeftoverKernel(linalg::LinalgOp op);

/// Returns the target of a GPU module that holds such a kernel.
Attribute getLeftoverTarget(MLIRContext *context, StringRef chip);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_COMPILER_LEFTOVERKERNEL_H
