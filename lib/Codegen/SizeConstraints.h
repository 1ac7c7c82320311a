//===- SizeConstraints.h - Dynamic sizes that must agree --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_SIZECONSTRAINTS_H
#define NORMFUSE_LIB_CODEGEN_SIZECONSTRAINTS_H

#include "mlir/IR/Operation.h"

namespace mlir::normfuse {

/// One dimension of an operand.
struct Extent {
  Value operand;
  unsigned dim = 0;
};

/// `extent` must be `reference` plus `surplus`.
struct SizeConstraint {
  Extent extent, reference;
  int64_t surplus = 0;
};

/// Returns what the verifier cannot check where sizes are dynamic.
SmallVector<SizeConstraint> getSizeConstraints(Operation *op);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_SIZECONSTRAINTS_H
