//===- RaiseNorms.cpp - Rewrite matches as normfuse.norm ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Raise.h"

#include "Recognize/ExprView.h"
#include "Recognize/Materialize.h"
#include "Recognize/NormMatcher.h"
#include "Recognize/NormSearch.h"
#include "Recognize/Sites.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/PatternMatch.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::normfuse {

namespace {
/// Raises the norms of one block.
class Raiser {
public:
  Raiser(RewriterBase &rewriter, Block &block)
      : rewriter(rewriter), block(block), view(block),
        sites(rewriter, block, view) {}

  void run();

private:
  void keepWantedStatistics(NormMatch &match);
  Value buildGain(Location loc, const NormMatch &match);
  NormOp buildNorm(Location loc, const NormMatch &match);
  void raise(const NormMatch &match);

  RewriterBase &rewriter;
  Block &block;
  ExprView view;
  SiteRewriter sites;
};
} // namespace

/// The op serves the users of a statistic that come after it. Earlier ones keep
/// the program's own computation.
void Raiser::keepWantedStatistics(NormMatch &match) {
  auto isUnwanted = [&](Value tensor) {
    return !sites.isReadAfter(tensor, match);
  };
  llvm::erase_if(match.meanTensors, isUnwanted);
  llvm::erase_if(match.rstdTensors, isUnwanted);
}

Value Raiser::buildGain(Location loc, const NormMatch &match) {
  Value gain;
  for (const Expr *expr : match.gains) {
    Value factor = materialize(rewriter, loc, view, expr, {match.columns});
    if (!gain) {
      gain = factor;
      continue;
    }
    Type f32 = rewriter.getF32Type();
    SmallVector<Value> factors = {convertFloat(rewriter, loc, gain, f32),
                                  convertFloat(rewriter, loc, factor, f32)};
    Value empty = createEmptyRows(rewriter, loc, gain, {}, f32);
    gain = linalg::MulOp::create(rewriter, loc, factors, empty).getResult(0);
  }
  return gain;
}

NormOp Raiser::buildNorm(Location loc, const NormMatch &match) {
  Type f32 = rewriter.getF32Type();
  Value input = materialize(rewriter, loc, view, match.input,
                            {match.rows, match.columns});
  NormSpec spec;
  spec.kind = match.kind;
  spec.eps = match.eps;
  spec.gain = buildGain(loc, match);
  if (match.bias)
    spec.bias = materialize(rewriter, loc, view, match.bias, {match.columns});
  if (match.epsInput)
    spec.epsInput =
        convertFloat(rewriter, loc,
                     materialize(rewriter, loc, view, match.epsInput, {}), f32);

  int64_t width = cast<ShapedType>(input.getType()).getDimSize(1);
  Value output = createEmptyRows(rewriter, loc, input, {width},
                                 getElementTypeOrSelf(match.site));
  auto createInit = [&](ArrayRef<Value> wanted) {
    return wanted.empty() ? Value()
                          : createEmptyRows(rewriter, loc, input, {}, f32);
  };
  Value mean = createInit(match.meanTensors);
  Value rstd = createInit(match.rstdTensors);
  return NormOp::create(rewriter, loc, input, spec, output, mean, rstd);
}

void Raiser::raise(const NormMatch &match) {
  Operation *siteOp = sites.getOp(match);
  rewriter.setInsertionPoint(siteOp);
  NormOp norm = buildNorm(siteOp->getLoc(), match);
  for (Value tensor : match.meanTensors)
    sites.serve(tensor, norm.getMeanResult());
  for (Value tensor : match.rstdTensors)
    sites.serve(tensor, norm.getRstdResult());
  sites.replace(match, norm->getResult(0));
}

void Raiser::run() {
  std::vector<NormMatch> matches = findNorms(view, block);
  for (NormMatch &match : matches)
    keepWantedStatistics(match);
  for (const NormMatch &match : matches)
    raise(match);

  // From here on ops change, and the view is stale.
  llvm::SetVector<Operation *> assertions;
  for (const NormMatch &match : matches)
    assertions.insert_range(match.idleAssertions);
  for (Operation *assertion : assertions)
    rewriter.eraseOp(assertion);
  sites.apply();
}

void raiseNorms(RewriterBase &rewriter, Block &block) {
  Raiser(rewriter, block).run();
}

} // namespace mlir::normfuse
