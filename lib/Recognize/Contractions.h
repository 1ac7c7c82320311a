//===- Contractions.h - Contractions that share a factor --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The view looks from a value to its definition, so it cannot say where else a
// score is used. `ContractionIndex` proposes the other contractions, and
// `alignSum` reads one of them at the indices of a proof that is under way.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_CONTRACTIONS_H
#define NORMFUSE_LIB_RECOGNIZE_CONTRACTIONS_H

#include "Recognize/Algebra.h"
#include "Recognize/ExprView.h"
#include "Recognize/Materialize.h"

#include "llvm/ADT/DenseMap.h"

#include <array>
#include <optional>

namespace mlir::normfuse {

/// Whether `op` is a linalg reduction of several inputs to one result.
bool mayContract(Operation &op);

/// `tensor`, then the result of its only reader, and so on while the step from
/// the last one to the next `continues`.
SmallVector<Value>
followOnlyReaders(Value tensor, function_ref<bool(Value, Value)> continues);

/// The sums that `expr` is a scalar function of, looking through a softmax.
SmallVector<const Expr *> findSums(ExprView &view, const Expr *expr);

/// The axes of `layout` in order, without those of extent 1.
SmallVector<Index> getAxes(Layout layout);

class ContractionIndex {
public:
  ContractionIndex(ExprView &view, Block &block);

  /// The contractions that have a function of `sum` as a factor, in order.
  ArrayRef<Value> getReaders(const Expr *sum) const;
  /// Whether `contraction` is one of several readers of some sum.
  bool sharesSum(Value contraction) const {
    return sharing.contains(contraction);
  }
  /// The tensors that hold `contraction` scaled, summed further or rounded,
  /// and that alone read it. The last comes first.
  SmallVector<Value> getSites(Value contraction) const;

private:
  ExprView &view;
  DenseMap<Value, SmallVector<Value>> readers;
  DenseSet<Value> sharing;
};

/// An element of `site`, as a constant times nested sums of a product.
struct AlignedSum {
  Value site;
  /// The axes of the site and those of the sums, each in row-major order.
  SmallVector<Index> axes, summedAxes;
  double scale = 1;
  /// The factor that is a function of the pivot, and the other.
  const Expr *weight = nullptr, *vector = nullptr;
};

/// Reads `site` where one of its factors is a function of the sum `pivot`, and
/// at `depth` along the axis that this leaves open. Fails unless the site and
/// its sums run exactly once over whole axes.
std::optional<AlignedSum> alignSum(ExprView &view, Algebra &algebra, Value site,
                                   const Expr *pivot, const Index &depth);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_CONTRACTIONS_H
