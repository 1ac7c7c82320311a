//===- Replacements.h - Deferred replacement and clean-up -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_REPLACEMENTS_H
#define NORMFUSE_LIB_RECOGNIZE_REPLACEMENTS_H

#include "mlir/IR/Operation.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::normfuse {

/// Whether `use` reads elements. `tensor.dim`, and an `outs` operand that its
/// region ignores, need only the shape.
bool isDataUse(OpOperand &use);

/// Collects replacements while an `ExprView` is in use, and applies them after.
class Replacements {
public:
  /// Plans to replace every use of `from`, including those added meanwhile.
  void replace(Value from, Value to) { planned.emplace_back(from, to); }
  /// Plans to replace the uses of `from` that come after the op defining `to`.
  void replaceLaterUses(Value from, Value to) { later.emplace_back(from, to); }
  /// Plans to erase `op`, which may be null, if nothing uses it by then.
  void eraseIfUnused(Operation *op) { candidates.push_back(op); }

  /// Replaces, then erases the producers that only the replaced values needed;
  /// uses of their shape alone, or by unused ops, do not keep them. Invalidates
  /// views of the block.
  void apply(RewriterBase &rewriter);

private:
  SmallVector<std::pair<Value, Value>> planned, later;
  SmallVector<Operation *> candidates;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_REPLACEMENTS_H
