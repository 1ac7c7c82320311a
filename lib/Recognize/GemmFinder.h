//===- GemmFinder.h - Where to look for GEMMs -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The expression view only looks from a value back to its definition, and does
// not know who else reads a tensor. These walks over uses propose the tensors
// that `matchGemm` is then asked to prove. Each visits a bounded number of ops.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_GEMMFINDER_H
#define NORMFUSE_LIB_RECOGNIZE_GEMMFINDER_H

#include "Recognize/Epilogue.h"
#include "Recognize/ExprView.h"

#include "mlir/IR/Block.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace mlir::normfuse {

/// Who reads a tensor, directly or through reshapes, copies and casts.
struct Readers {
  /// The tensor and those copies of it.
  Cover copies;
  /// The results of the GEMMs among the readers.
  SmallVector<Value> gemms;
  /// The readers that are not GEMMs.
  SmallVector<Operation *> others;
};

/// The elementwise work downstream of some GEMMs.
struct Cone {
  /// The tensors on which an epilogue could end, the GEMMs' results included.
  SmallVector<Value> ends;
  /// The tensors that only ops of the cone read.
  DenseSet<Value> interior;

  /// Returns `end` and the interior tensors that it is computed from.
  Cover getCover(Value end) const;
};

class GemmFinder {
public:
  GemmFinder(ExprView &view, Block &block) : view(view), block(block) {}

  /// Whether `op` is a `normfuse.gemm` or a linalg sum of products, on tensors.
  bool isGemm(Operation *op) { return classify(op) == Role::Gemm; }

  /// Whether `op` makes one element of its result from each of `operand`.
  bool isElementwise(Operation *op, Value operand);

  Readers getReaders(Value tensor);

  /// Follows the results `gemms` through the tensors that are `isFree`.
  Cone getCone(ArrayRef<Value> gemms, function_ref<bool(Value)> isFree);

  /// Returns, for each GEMM that `tensor` is an elementwise function of, its
  /// result and the tensors from there to `tensor`. The nearest comes first.
  SmallVector<Cover> getProducers(Value tensor);

  /// Returns the tensors that hold the same elements as `tensor` in the same
  /// order, from `tensor` itself back to the earliest.
  SmallVector<Value> getAliases(Value tensor);

  /// Whether `tensor` is read by an op, other than `reader`, outside `cover`.
  bool escapes(Value tensor, const Cover &cover, Operation *reader = nullptr);
  /// Whether no tensor of `cover` but the first escapes it.
  bool isPrivate(const Cover &cover);

private:
  enum class Role {
    Gemm,
    /// Moves or widens elements.
    Move,
    /// Moves and rounds elements.
    Round,
    /// Computes each element from single elements of its operands.
    Compute,
    Other
  };
  Role classify(Operation *op);
  Role computeRole(Operation *op);
  /// The ops of the block that read elements of `tensor`.
  SmallVector<Operation *> getDataUsers(Value tensor);

  ExprView &view;
  Block &block;
  DenseMap<Operation *, Role> roles;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_GEMMFINDER_H
