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

/// Returns one extent of a tensor or memref.
OpFoldResult createExtent(OpBuilder &builder, Location loc, Value shaped,
                          unsigned axis);

/// Returns `shape`, with each dynamic extent taken from that axis of `like`.
SmallVector<OpFoldResult> createSizes(OpBuilder &builder, Location loc,
                                      Value like, ArrayRef<int64_t> shape);

/// Returns an empty tensor, or an allocation if `like` is a memref.
Value createInit(OpBuilder &builder, Location loc, Value like,
                 ArrayRef<OpFoldResult> sizes, Type elementType);

/// The same, for the sizes that `createSizes` gives.
Value createInit(OpBuilder &builder, Location loc, Value like,
                 ArrayRef<int64_t> shape, Type elementType);

/// Returns a slice or subview of `count` indices of the first axis.
Value createRowSlice(OpBuilder &builder, Location loc, Value shaped,
                     OpFoldResult first, OpFoldResult count);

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

/// Returns whether `normfuse.fold_gain` of these values would fold. The gain
/// and the bias may be null.
bool canFoldGain(Value weight, Value gain, Value bias = {});

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_DIALECT_EDITING_H
