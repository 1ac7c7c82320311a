//===- WeightGradFusion.cpp - Building weight gradients -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/WeightGradFusion.h"

#include "Plan/WeightGradPlan.h"
#include "Recognize/Algebra.h"
#include "Recognize/Materialize.h"
#include "Recognize/Sites.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;

static RankedTensorType getMatrixType(ArrayRef<Index> rows,
                                      ArrayRef<Index> columns, Type element) {
  return RankedTensorType::get({flattenAxes(rows).getExtent().getStatic(),
                                flattenAxes(columns).getExtent().getStatic()},
                               element);
}

static Value createOutput(OpBuilder &builder, const WeightGradMatch &match) {
  Type element = getElementTypeOrSelf(match.result);
  RankedTensorType type =
      match.layout == WeightLayout::NK
          ? getMatrixType(match.columns, match.features, element)
          : getMatrixType(match.features, match.columns, element);
  return tensor::EmptyOp::create(builder, match.result.getLoc(), type,
                                 ValueRange());
}

//===----------------------------------------------------------------------===//
// Matching
//===----------------------------------------------------------------------===//

WeightGradFusion::WeightGradFusion(RewriterBase &rewriter, Block &block,
                                   const FusionTarget &target,
                                   Replacements &replacements)
    : rewriter(rewriter), target(target), replacements(replacements),
      view(block), finder(view, block), costs(target.chip) {
  for (Operation &op : block)
    if (!isa<GemmOp>(op) && finder.isGemm(&op))
      if (std::optional<WeightGradMatch> match = matchLongest(op.getResult(0)))
        matches.insert({op.getResult(0), std::move(*match)});
}

/// Takes in the casts and transpositions that are the result's only readers.
std::optional<WeightGradMatch> WeightGradFusion::matchLongest(Value gemm) {
  SmallVector<Value> chain = finder.getReaders(gemm).copies.takeVector();
  size_t length = 1;
  while (length != chain.size() &&
         !finder.escapes(chain[length - 1], {}, chain[length].getDefiningOp()))
    ++length;
  chain.truncate(length);
  for (Value end : llvm::reverse(chain))
    if (std::optional<WeightGradMatch> match = matchWeightGrad(view, end))
      return match;
  return std::nullopt;
}

bool WeightGradFusion::belongsTo(const WeightGradMatch &match,
                                 Operation *normOrGrad) {
  auto grad = dyn_cast<NormGradOp>(normOrGrad);
  if (!grad || match.norm)
    return match.norm == normOrGrad;
  auto is = [&](const Expr *expr, Layout layout, Value tensor) {
    return llvm::any_of(
        Algebra(view).getRoundingChain(expr), [&](const Expr *level) {
          return llvm::is_contained(finder.getAliases(tensor),
                                    findTensor(view, level, layout));
        });
  };
  return match.isNormalized() &&
         is(match.saved, {match.rows, match.features}, grad.getSaved()) &&
         (match.rstd ? is(match.rstd, match.rows, grad.getRstd())
                     : grad.getNormalized());
}

/// Whether the normalised tensor would be stored in any case. A norm's forward
/// GEMMs can do without it too.
bool WeightGradFusion::isFactorNeeded(const WeightGradMatch &match) {
  Value factor =
      match.norm ? match.norm->getResult(0)
                 : findTensor(view, match.factor, {match.rows, match.features});
  if (!factor)
    return false;
  Readers readers = finder.getReaders(factor);
  auto needsFactor = [&](Value gemm) {
    if (auto *other = matches.find(gemm); other != matches.end())
      return !other->second.isNormalized() || !tryKernel(other->second);
    Cover cover;
    cover.insert(gemm);
    StringRef whyNot;
    return !match.norm || failed(matchGemm(view, gemm, cover, factor, whyNot));
  };
  return !readers.others.empty() || llvm::any_of(readers.gemms, needsFactor);
}

/// If there is a kernel, returns what normalising the rows would add to it.
std::optional<double>
WeightGradFusion::tryKernel(const WeightGradMatch &match) {
  auto getType = [&](const Expr *expr) {
    return target.getFactorType(view.resolve(expr)->getType());
  };
  Type type = getType(match.input);
  if (!isSupportedFloat(type) || type != getType(match.factor) ||
      type != (match.norm
                   ? target.getFactorType(match.norm->getOperand(0).getType())
                   : getType(match.saved)))
    return std::nullopt;

  Block trial;
  Location loc = match.result.getLoc();
  OpBuilder builder(loc.getContext());
  builder.setInsertionPointToEnd(&trial);
  auto op = WeightGradOp::create(
      builder, loc,
      trial.addArgument(getMatrixType(match.rows, match.columns, type), loc),
      trial.addArgument(getMatrixType(match.rows, match.features, type), loc),
      Value(), Value(), Value(), Value(), match.layout,
      createOutput(builder, match));
  if (findRefusal(op, target.chip))
    return std::nullopt;
  return costs.getNormalizingTime(op);
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

NormOp WeightGradFusion::addStatistics(NormOp norm) {
  bool needsMean = norm.getKind() == NormKind::Layer;
  if (norm.getRstd() && (norm.getMean() || !needsMean))
    return norm;
  rewriter.setInsertionPoint(norm);
  Value init = createEmptyRows(rewriter, norm.getLoc(), norm.getInput(), {},
                               rewriter.getF32Type());
  auto complete = NormOp::create(rewriter, norm.getLoc(), norm.getInput(),
                                 norm.getNormSpec(), norm.getOutput(),
                                 needsMean ? init : Value(), init);
  for (auto [from, to] :
       {std::pair<Value, Value>(norm->getResult(0), complete->getResult(0)),
        {norm.getMeanResult(), complete.getMeanResult()},
        {norm.getRstdResult(), complete.getRstdResult()}})
    if (from)
      replacements.replace(from, to);
  return complete;
}

void WeightGradFusion::build(const WeightGradMatch &match) {
  Location loc = match.result.getLoc();
  rewriter.setInsertionPoint(match.result.getDefiningOp());
  auto read = [&](const Expr *expr, Layout layout) {
    return expr ? materialize(rewriter, loc, view, expr, layout) : Value();
  };
  auto convert = [&](Value tensor, Type type) {
    return tensor ? convertFloat(rewriter, loc, tensor, type) : Value();
  };

  Value input = read(match.input, {match.rows, match.columns});
  Value saved, mean, rstd, gain, bias;
  if (NormOp norm = match.norm) {
    saved = norm.getInput();
    mean = norm.getMeanResult();
    rstd = norm.getRstdResult();
    gain = norm.getGain();
    bias = norm.getBias();
  } else {
    saved = read(match.saved, {match.rows, match.features});
    mean = convert(read(match.mean, match.rows), rewriter.getF32Type());
    rstd = convert(read(match.rstd, match.rows), rewriter.getF32Type());
    gain = read(match.gain, match.features);
    bias = read(match.bias, match.features);
  }
  Type type = target.getFactorType(input.getType());
  input = convert(input, type);
  saved = convert(saved, type);
  auto op =
      WeightGradOp::create(rewriter, loc, input, saved, mean, rstd, gain, bias,
                           match.layout, createOutput(rewriter, match));
  replacements.replace(
      match.result,
      reshapeLike(rewriter, loc, view, op->getResult(0), match.result));
}

WeightGradFusion::Outcome WeightGradFusion::fuse(Operation *normOrGrad,
                                                 bool onlyIfProfitable) {
  Outcome outcome{normOrGrad};
  SmallVector<Value> gemms;
  for (const auto &[gemm, match] : matches) {
    if (!belongsTo(match, normOrGrad) || isFactorNeeded(match))
      continue;
    if (std::optional<double> overhead = tryKernel(match)) {
      gemms.push_back(gemm);
      outcome.estimate.fused += *overhead;
    }
  }
  if (gemms.empty())
    return outcome;
  const WeightGradMatch &first = matches.find(gemms.front())->second;
  outcome.estimate.unfused = costs.getCopyTime(getMatrixType(
      first.rows, first.features, view.resolve(first.factor)->getType()));
  if (onlyIfProfitable && outcome.estimate.getGain() <= 0)
    return {normOrGrad, /*count=*/0, outcome.estimate, /*unprofitable=*/true};

  if (auto norm = dyn_cast<NormOp>(normOrGrad))
    outcome.op = addStatistics(norm);
  for (Value gemm : gemms) {
    if (!built.insert(gemm).second)
      continue;
    WeightGradMatch match = matches.find(gemm)->second;
    match.norm = dyn_cast<NormOp>(outcome.op);
    build(match);
    ++outcome.count;
  }
  return outcome;
}

void WeightGradFusion::raiseAll() {
  for (const WeightGradMatch &match : llvm::make_second_range(matches))
    if (findTensor(view, match.factor, {match.rows, match.features}) &&
        tryKernel(match.getPlain()))
      build(match.getPlain());
}
