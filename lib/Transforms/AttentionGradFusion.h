//===- AttentionGradFusion.h - Joining gradients to attention's -*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_ATTENTIONGRADFUSION_H
#define NORMFUSE_LIB_TRANSFORMS_ATTENTIONGRADFUSION_H

#include "Plan/Support.h"
#include "Recognize/AppliedNorm.h"
#include "Recognize/GemmFinder.h"
#include "Recognize/Replacements.h"
#include "Transforms/AttentionSurroundings.h"
#include "Transforms/CostModel.h"
#include "Transforms/Fusion.h"
#include "Transforms/FusionPlacement.h"

namespace mlir::normfuse {

/// Plans and builds the `norm_attention_grad` of one `attention_grad`:
///   dz = post(g);  dn = attention_grad(dz) + dz;  result = pre(dn) + g
/// with as many of those parts as the program has and a kernel takes. `pre` and
/// `post` are named for their places in the forward pass.
class AttentionGradFusion : QueryView {
public:
  /// Plans, among the norms that are `isCandidate`. The IR is not changed.
  AttentionGradFusion(AttentionGradOp attention,
                      function_ref<bool(NormGradOp)> isCandidate,
                      const FusionTarget &target, ExprView &view,
                      GemmFinder &finder, FusionPlacement &placement);

  /// The norms that the op would take; there is no op without one.
  SmallVector<NormGradOp, 2> getNorms() const;
  /// Whether `norm` computes what the attention's gradient reads.
  bool comesFirst(NormGradOp norm) const { return norm == parts.post; }
  /// The norms beside the attention that it would not take, and why.
  ArrayRef<std::pair<NormGradOp, Refusal>> getDeclined() const {
    return declined;
  }
  const Estimate &getEstimate() const { return estimate; }

  void build(OpBuilder &builder, Replacements &replacements);

private:
  struct Residuals {
    bool inner = false, outer = false;
  };
  struct Parts {
    NormGradOp pre = {}, post = {};
    Residuals residuals = {};
    /// The op's query and gradient.
    const Expr *query = nullptr, *grad = nullptr;
    /// How `pre` made the attention's query.
    AppliedNorm applied = {};
    /// The tensor that the op's output replaces, after adding `addend` if any.
    Value result = {}, addend = {};
  };
  /// Returns an operand: an expression over a layout, as a tensor of a type.
  using Reader = function_ref<Value(const Expr *, Layout, RankedTensorType)>;

  NormGradOp findPost();
  bool matchSum(const Expr *sum, Value tensor, const Parts &trial,
                Residuals allowed, Residuals &found);
  bool isPrivate(Value tensor, const Parts &trial);
  bool isForward(AttentionOp forward);
  std::optional<Refusal> addPre(Parts &trial);
  void addResiduals(Parts &trial);
  std::optional<Refusal> checkPost(const Parts &trial);
  std::optional<Refusal> attempt(NormGradOp pre, NormGradOp post);

  Type getKernelType();
  SmallVector<Value> getReplaced(const Parts &trial);
  NormAttentionGradOp assemble(OpBuilder &builder, const Parts &trial,
                               Reader read, function_ref<Value(Value)> pass);

  AttentionGradOp attention;
  const FusionTarget &target;
  GemmFinder &finder;
  FusionPlacement &placement;
  /// The query's position in a matrix with a row per token.
  Index row, column;

  Parts parts;
  Footprint footprint;
  Estimate estimate;
  SmallVector<std::pair<NormGradOp, Refusal>, 2> declined;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_ATTENTIONGRADFUSION_H
