//===- RaiseNormGrads.cpp - Raising the gradients of norms ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Raise.h"

#include "Recognize/ExprView.h"
#include "Recognize/Materialize.h"
#include "Recognize/NormGradSearch.h"
#include "Recognize/Sites.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {

static NormGradOp buildNormGrad(OpBuilder &builder, Location loc,
                                ExprView &view, const NormGradMatch &match) {
  Type f32 = builder.getF32Type();
  auto read = [&](const Expr *expr, Layout layout) {
    return expr ? materialize(builder, loc, view, expr, layout) : Value();
  };
  auto readStatistic = [&](const Expr *expr) {
    return expr ? convertFloat(builder, loc, read(expr, match.rows), f32)
                : Value();
  };
  SmallVector<Index> matrix[] = {match.rows, match.columns};
  Value input = read(match.input, matrix);
  SavedNorm norm = {match.kind,
                    read(match.saved, matrix),
                    readStatistic(match.mean),
                    readStatistic(match.rstd),
                    read(match.gain, match.columns),
                    match.isNormalized};
  if (match.isInverted)
    norm.rstd = linalg::ReciprocalOp::create(
                    builder, loc, norm.rstd,
                    createEmptyRows(builder, loc, norm.rstd, {}, f32))
                    .getResult(0);
  Value residual = read(match.residual, matrix);

  int64_t width = cast<ShapedType>(input.getType()).getDimSize(1);
  auto createInit = [&](Value sum) -> Value {
    if (!sum)
      return {};
    return tensor::EmptyOp::create(builder, loc, ArrayRef(width),
                                   getElementTypeOrSelf(sum));
  };
  NormGradients inits = {createEmptyRows(builder, loc, input, width,
                                         getElementTypeOrSelf(match.site)),
                         createInit(match.gainGrad),
                         createInit(match.biasGrad)};
  return NormGradOp::create(builder, loc, input, norm, residual, inits);
}

void raiseNormGrads(RewriterBase &rewriter, Block &block) {
  ExprView view(block);
  SiteRewriter sites(rewriter, block, view);
  std::vector<NormGradMatch> matches = findNormGrads(view, block);
  for (NormGradMatch &match : matches)
    for (Value *sum : {&match.gainGrad, &match.biasGrad})
      if (*sum && !sites.isReadAfter(*sum, match))
        *sum = {};

  for (const NormGradMatch &match : matches) {
    Operation *siteOp = sites.getOp(match);
    rewriter.setInsertionPoint(siteOp);
    NormGradOp op = buildNormGrad(rewriter, siteOp->getLoc(), view, match);
    unsigned next = 1;
    for (Value sum : {match.gainGrad, match.biasGrad})
      if (sum)
        sites.serve(sum, op->getResult(next++));
    sites.replace(match, op->getResult(0));
  }
  sites.apply();
}

} // namespace mlir::normfuse
