//===- AttentionSurroundings.h - What lies around attention -----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_ATTENTIONSURROUNDINGS_H
#define NORMFUSE_LIB_TRANSFORMS_ATTENTIONSURROUNDINGS_H

#include "Plan/Support.h"
#include "Recognize/ExprView.h"
#include "Recognize/GemmFinder.h"
#include "Transforms/Fusion.h"

namespace mlir::normfuse {

/// The tensors around an attention have its query's elements in the same order,
/// whatever their shapes. This reads them all at the query's axes.
class QueryView {
protected:
  QueryView(ExprView &view, Value query);

  /// Returns the element of `tensor` at the query's position, or null.
  const Expr *getElement(Value tensor);
  const Expr *skipRounding(const Expr *expr);
  /// Whether `expr` is that element of `tensor`, rounded at most.
  bool reads(const Expr *expr, Value tensor);
  /// Returns what `sum` adds to `tensor`, or null.
  const Expr *getAddend(const Expr *sum, Value tensor);
  /// Whether a row of `matrix` is as long as all heads of a token.
  bool spansHeads(Value matrix) const;

  ExprView &view;
  SmallVector<Size> shape;
  SmallVector<Index> axes;
  SmallVector<SmallVector<Index>> layout;
};

/// Why a norm that does not span the heads stays apart.
Refusal refuseSpan();

using NamedType = std::pair<StringRef, Type>;
/// Checks that a kernel on `kernelType` rounds none of `types`, but by f32-as.
std::optional<Refusal> checkTypes(const FusionTarget &target, Type kernelType,
                                  ArrayRef<NamedType> types);

/// Finds a norm whose input is `tensor`, past moves, casts and one elementwise
/// op, which may be the residual.
template <typename NormTy>
NormTy findNormAfter(GemmFinder &finder, Value tensor) {
  SmallVector<Value> tensors = {tensor};
  for (Operation *reader : finder.getReaders(tensor).others)
    if (finder.isElementwise(reader, tensor))
      tensors.push_back(reader->getResult(0));
  for (Value candidate : tensors) {
    Readers readers = finder.getReaders(candidate);
    for (Operation *reader : readers.others)
      if (auto norm = dyn_cast<NormTy>(reader);
          norm && readers.copies.contains(norm.getInput()))
        return norm;
  }
  return {};
}

/// Tries to `join` both norms, else the first, else the second; either may be
/// null or no candidate. Returns those that are left, with the reasons.
template <typename NormTy>
SmallVector<std::pair<NormTy, Refusal>, 2>
joinNorms(NormTy pre, NormTy post, function_ref<bool(NormTy)> isCandidate,
          function_ref<std::optional<Refusal>(NormTy, NormTy)> join) {
  pre = pre && isCandidate(pre) ? pre : NormTy();
  post = post && isCandidate(post) ? post : NormTy();
  std::optional<Refusal> together;
  if (pre && post) {
    together = join(pre, post);
    if (!together)
      return {};
  }
  SmallVector<std::pair<NormTy, Refusal>, 2> declined;
  std::optional<Refusal> refusal = pre ? join(pre, {}) : std::nullopt;
  if (refusal)
    declined.emplace_back(pre, *refusal);
  if (!post)
    return declined;
  refusal = pre && !refusal ? together : join({}, post);
  if (refusal)
    declined.emplace_back(post, *refusal);
  return declined;
}

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_ATTENTIONSURROUNDINGS_H
