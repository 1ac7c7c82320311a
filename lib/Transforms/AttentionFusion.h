//===- AttentionFusion.h - Joining norms to attention -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_ATTENTIONFUSION_H
#define NORMFUSE_LIB_TRANSFORMS_ATTENTIONFUSION_H

#include "Plan/Support.h"
#include "Recognize/Epilogue.h"
#include "Recognize/ExprView.h"
#include "Recognize/GemmFinder.h"
#include "Recognize/Index.h"
#include "Recognize/Replacements.h"
#include "Transforms/AttentionSurroundings.h"
#include "Transforms/CostModel.h"
#include "Transforms/Fusion.h"
#include "Transforms/FusionPlacement.h"

#include "mlir/IR/Builders.h"
#include "normfuse/Dialect/NormFuse.h"

#include <optional>
#include <utility>

namespace mlir::normfuse {

/// Plans and builds the `norm_attention` of one `attention`:
///   n = pre(q);  z = attention(n, k, v) + n;  result = post(z) + residual
/// with as many of those parts as the program has and a kernel takes.
class AttentionFusion : QueryView {
public:
  /// Plans, among the norms that are `isCandidate`. The IR is not changed.
  AttentionFusion(AttentionOp attention, function_ref<bool(NormOp)> isCandidate,
                  const FusionTarget &target, ExprView &view,
                  GemmFinder &finder, FusionPlacement &placement);

  /// The norms that the op would take; there is no op without one.
  SmallVector<NormOp, 2> getNorms() const;
  /// Whether `norm` computes what the attention reads.
  bool comesFirst(NormOp norm) const { return norm == parts.pre; }
  /// The norms beside the attention that it would not take, and why.
  ArrayRef<std::pair<NormOp, Refusal>> getDeclined() const { return declined; }
  const Estimate &getEstimate() const { return estimate; }

  void build(OpBuilder &builder, Replacements &replacements);

private:
  struct Parts {
    NormOp pre = {}, post = {};
    bool innerResidual = false;
    const Expr *residual = nullptr;
    /// The tensor that the op's output replaces, and those on the way to it.
    Value result = {};
    Cover cover = {};
  };
  /// `result` is the sum of some tensor and `addend`.
  struct Addition {
    Value result;
    const Expr *addend;
    Cover cover;
  };
  /// Returns an element of an operand as a tensor of the given type.
  using Reader = function_ref<Value(const Expr *, RankedTensorType)>;

  std::optional<Addition> findAddition(Value tensor);
  bool isQuery(const Expr *expr, NormOp pre);

  NormOp findPre();
  std::optional<Refusal> checkSpan(NormOp norm, Value edge, const Expr *expr);
  std::optional<Refusal> addPost(Parts &trial);
  void addResidual(Parts &trial);
  std::optional<Refusal> checkPre(const Parts &trial);
  std::optional<Refusal> attempt(NormOp pre, NormOp post, bool withResidual);

  Type getKernelType();
  Footprint getFootprint(const Parts &trial);
  NormAttentionOp assemble(OpBuilder &builder, const Parts &trial, Reader read,
                           function_ref<Value(Value)> pass);

  AttentionOp attention;
  const FusionTarget &target;
  GemmFinder &finder;
  FusionPlacement &placement;

  Parts parts;
  Estimate estimate;
  SmallVector<std::pair<NormOp, Refusal>, 2> declined;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_ATTENTIONFUSION_H
