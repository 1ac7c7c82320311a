//===- Editing.h - Helpers that create and change ops -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_DIALECT_EDITING_H
#define NORMFUSE_LIB_DIALECT_EDITING_H

#include "mlir/IR/PatternMatch.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/BitVector.h"

namespace mlir::normfuse {

/// The alignment in bytes of the buffers that NormFuse allocates.
constexpr int64_t bufferAlignment = 64;

/// Returns the first extent of a tensor or memref.
Value createRowCount(OpBuilder &builder, Location loc, Value shaped);

/// Returns an empty tensor, or an allocation if `like` is a memref. A dynamic
/// extent in `shape` stands for the rows of `like`.
Value createInit(OpBuilder &builder, Location loc, Value like,
                 ArrayRef<int64_t> shape, Type elementType);

/// Clones `op` onto other operands, with one result per tensor init.
Operation *cloneWithOperands(OpBuilder &builder, Operation *op,
                             ValueRange operands);

/// Replaces `op`, whose inits were just edited in place, by a clone whose
/// results match them. `dropped` marks the unused results whose inits were
/// removed; new inits come last.
Operation *replaceWithMatchingResults(RewriterBase &rewriter, Operation *op,
                                      const BitVector &dropped);

/// Erases the definitions of `values`, and then of their operands, as far as
/// they are dead.
void eraseDeadDefinitions(RewriterBase &rewriter, ArrayRef<Value> values);

/// Replaces `op` by its decomposition and returns the values that replace it.
FailureOr<SmallVector<Value>> replaceByDecomposition(RewriterBase &rewriter,
                                                     Operation *op);

/// Drops the inits and inputs that no used result needs, as canonicalisation
/// does. Returns the op or its replacement; null if nothing changed.
Operation *dropUnusedOperands(RewriterBase &rewriter, Operation *op);

/// Returns whether `normfuse.fold_gain` of these values would fold.
bool canFoldGain(Value weight, Value gain);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_DIALECT_EDITING_H
