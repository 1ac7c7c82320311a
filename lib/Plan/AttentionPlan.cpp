//===- AttentionPlan.cpp - What an attention op asks of a kernel ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/AttentionPlan.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;

static std::optional<NormOperands> describe(std::optional<NormSpec> norm,
                                            Value mean, Value rstd) {
  if (!norm)
    return std::nullopt;
  return NormOperands{norm->kind, norm->eps,  norm->epsInput,
                      norm->gain, norm->bias, mean,
                      rstd};
}

AttentionProblem::AttentionProblem(AttentionOpInterface op)
    : op(op), elementType(getElementTypeOrSelf(op.getQuery())) {
  ArrayRef<int64_t> query = op.getQuery().getType().getShape().take_back(2);
  ArrayRef<int64_t> key = op.getKey().getType().getShape().take_back(3);
  heads = query[0];
  headSize = query[1];
  kvHeads = key[isHeadMajor() ? 0 : 1];
  keys = op.getKeyOffsets() ? ShapedType::kDynamic : key[isHeadMajor() ? 1 : 0];
  // No sequence is longer, and positions may be added to it in 32 bits.
  if (auto width = op.getWindow())
    window = std::min<int64_t>(*width, 1 << 29);

  AttentionNorms norms = op.getNorms();
  AttentionStatistics saved = op.getStatistics();
  innerResidual = norms.innerResidual;
  residual = norms.residual;
  preNorm = describe(norms.pre, saved.preMean, saved.preRstd);
  postNorm = describe(norms.post, saved.postMean, saved.postRstd);
}

int64_t AttentionProblem::getInboxBytes(int64_t rows) const {
  int64_t floats = 0;
  for (const std::optional<NormOperands> &norm : {preNorm, postNorm})
    if (norm && heads > 1)
      floats += norm->kind == NormKind::Layer ? 2 : 1;
  return 2 * heads * rows * floats * static_cast<int64_t>(sizeof(float));
}
