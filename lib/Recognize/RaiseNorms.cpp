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
#include "Recognize/Replacements.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::normfuse {

namespace {
/// Raises the norms of one block.
class Raiser {
public:
  Raiser(RewriterBase &rewriter, Block &block)
      : rewriter(rewriter), block(block), view(block) {}

  void run();

private:
  /// A norm that ends inside a region, and its result with one dimension for
  /// each of `NormMatch::dims`.
  struct Extraction {
    const NormMatch *match;
    Value result;
  };

  Operation *getSiteOp(const NormMatch &match) {
    return block.findAncestorOpInBlock(*match.site.getDefiningOp());
  }
  void keepWantedStatistics(NormMatch &match);
  Value buildGain(Location loc, const NormMatch &match);
  NormOp buildNorm(Location loc, const NormMatch &match);
  void raise(const NormMatch &match);
  void readFromInput(const Extraction &extraction);
  void pruneRegion(linalg::GenericOp op);

  RewriterBase &rewriter;
  Block &block;
  ExprView view;
  Replacements replacements;
  SmallVector<Extraction> extractions;
};
} // namespace

//===----------------------------------------------------------------------===//
// Building the op
//===----------------------------------------------------------------------===//

/// The op serves the users of a statistic that come after it. Earlier ones keep
/// the program's own computation.
void Raiser::keepWantedStatistics(NormMatch &match) {
  Operation *siteOp = getSiteOp(match);
  auto isUnwanted = [&](Value tensor) {
    return llvm::none_of(tensor.getUses(), [&](OpOperand &use) {
      Operation *user = block.findAncestorOpInBlock(*use.getOwner());
      return user && siteOp->isBeforeInBlock(user) && isDataUse(use);
    });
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
  Operation *siteOp = getSiteOp(match);
  Location loc = siteOp->getLoc();
  rewriter.setInsertionPoint(siteOp);
  NormOp norm = buildNorm(loc, match);

  auto serve = [&](ArrayRef<Value> tensors, Value statistic) {
    for (Value tensor : tensors) {
      Value converted =
          convertFloat(rewriter, loc, statistic, getElementTypeOrSelf(tensor));
      replacements.replaceLaterUses(
          tensor, reshapeLike(rewriter, loc, view, converted, tensor));
    }
  };
  serve(match.meanTensors, norm.getMeanResult());
  serve(match.rstdTensors, norm.getRstdResult());

  Value result = norm->getResult(0);
  if (isa<TensorType>(match.site.getType())) {
    replacements.replace(match.site,
                         reshapeLike(rewriter, loc, view, result, match.site));
    return;
  }
  SmallVector<OpFoldResult> shape;
  for (const Index &axis : llvm::concat<const Index>(match.rows, match.columns))
    shape.push_back(emitSize(rewriter, loc, view, axis.getExtent()));
  extractions.push_back({&match, reshape(rewriter, loc, result, shape)});
}

//===----------------------------------------------------------------------===//
// Norms that elementwise fusion has merged into their consumer
//===----------------------------------------------------------------------===//

void Raiser::readFromInput(const Extraction &extraction) {
  Value site = extraction.match->site;
  auto op = cast<linalg::GenericOp>(getSiteOp(*extraction.match));
  unsigned position = op.getNumDpsInputs();
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  maps.insert(maps.begin() + position,
              AffineMap::getMultiDimMapWithTargets(
                  op.getNumLoops(), extraction.match->dims, op.getContext()));
  rewriter.modifyOpInPlace(op, [&] {
    op.getInputsMutable().append(extraction.result);
    op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
    op.getBody()->insertArgument(position, site.getType(), site.getLoc());
  });
  rewriter.replaceAllUsesWith(site, op.getBody()->getArgument(position));
}

/// Drops what computed the norm: its scalar ops, and the inputs they read.
void Raiser::pruneRegion(linalg::GenericOp op) {
  Block &body = *op.getBody();
  for (Operation &nested : llvm::make_early_inc_range(llvm::reverse(body))) {
    if (!isOpTriviallyDead(&nested))
      continue;
    for (Value operand : nested.getOperands())
      if (operand.getParentBlock() == &block)
        replacements.eraseIfUnused(operand.getDefiningOp());
    rewriter.eraseOp(&nested);
  }

  for (unsigned input = op.getNumDpsInputs(); input-- != 0;) {
    OpOperand *operand = op.getDpsInputOperand(input);
    if (!body.getArgument(input).use_empty() ||
        !op.canOpOperandsBeDropped(operand))
      continue;
    if (operand->get().getParentBlock() == &block)
      replacements.eraseIfUnused(operand->get().getDefiningOp());
    SmallVector<AffineMap> maps = op.getIndexingMapsArray();
    maps.erase(maps.begin() + input);
    rewriter.modifyOpInPlace(op, [&] {
      op.getInputsMutable().erase(input);
      op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
      body.eraseArgument(input);
    });
  }
}

//===----------------------------------------------------------------------===//
// Driver
//===----------------------------------------------------------------------===//

void Raiser::run() {
  std::vector<NormMatch> matches = findNorms(view, block);
  for (NormMatch &match : matches)
    keepWantedStatistics(match);
  for (const NormMatch &match : matches)
    raise(match);

  // From here on ops change, and the view is stale.
  llvm::SetVector<Operation *> assertions, consumers;
  for (const NormMatch &match : matches)
    assertions.insert_range(match.idleAssertions);
  for (Operation *assertion : assertions)
    rewriter.eraseOp(assertion);
  for (const Extraction &extraction : extractions) {
    consumers.insert(getSiteOp(*extraction.match));
    readFromInput(extraction);
  }
  for (Operation *consumer : consumers)
    pruneRegion(cast<linalg::GenericOp>(consumer));
  replacements.apply(rewriter);
}

void raiseNorms(RewriterBase &rewriter, Block &block) {
  Raiser(rewriter, block).run();
}

} // namespace mlir::normfuse
