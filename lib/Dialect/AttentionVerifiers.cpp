//===- AttentionVerifiers.cpp - Verifiers of attention --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Structure.h"
#include "Dialect/Verifiers.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::normfuse;

namespace {
class AttentionChecker {
public:
  explicit AttentionChecker(AttentionOpInterface op)
      : op(op), shapes(op), rowRank(op.isJagged() ? 1 : 2) {}

  LogicalResult verify();
  /// Checks a tensor that has the query's shape.
  LogicalResult verifyLikeQuery(Value value, StringRef name);
  /// Checks the operands whose names start with `which`.
  LogicalResult verifyNorm(StringRef which, std::optional<NormKind> kind,
                           FloatAttr eps, Value gain, Value bias, Value mean,
                           Value rstd);

  /// Checks what the gradient ops add to the forward ones.
  LogicalResult verifyGradients();

private:
  LogicalResult verifyRank(Value value, const Twine &name, int64_t rank);
  LogicalResult verifyTokens(Value value, const Twine &name, int64_t rank);
  LogicalResult verifyLikeKey(Value value, StringRef name);
  LogicalResult verifyKeys();
  LogicalResult verifySavedNorm(StringRef which,
                                const std::optional<NormSpec> &norm, Value mean,
                                Value rstd, Value gainGrad, Value biasGrad);
  LogicalResult verifyOffsets();

  AttentionOpInterface op;
  ShapeChecker shapes;
  /// The query's axes before H, and their extents where they are known.
  unsigned rowRank;
  std::optional<NamedExtent> rows[2];
  /// The first extent of keys that do not share it with the query.
  std::optional<NamedExtent> keyRows;
  std::optional<NamedExtent> keys;
};
} // namespace

LogicalResult AttentionChecker::verifyRank(Value value, const Twine &name,
                                           int64_t rank) {
  int64_t actual = cast<ShapedType>(value.getType()).getRank();
  if (actual == rank)
    return success();
  return op.emitOpError("expects ")
         << name << " to have rank " << rank << ", but it has rank " << actual
         << "; an operand is jagged only with its offsets";
}

LogicalResult AttentionChecker::verifyTokens(Value value, const Twine &name,
                                             int64_t rank) {
  if (!value)
    return success();
  if (failed(verifyRank(value, name, rank)))
    return failure();
  for (unsigned axis : llvm::seq(rowRank))
    shapes.agree(value, axis, name, rows[axis]);
  return shapes.getResult();
}

LogicalResult AttentionChecker::verifyLikeQuery(Value value, StringRef name) {
  if (failed(verifyTokens(value, name, rowRank + 2)))
    return failure();
  shapes.expect(value, rowRank, name, {op.getNumHeads(), "the query"});
  shapes.expect(value, rowRank + 1, name, {op.getHeadSize(), "the query"});
  return shapes.getResult();
}

LogicalResult AttentionChecker::verifyLikeKey(Value value, StringRef name) {
  unsigned rank = op.getKeyOffsets() ? 3 : 4;
  if (failed(verifyRank(value, name, rank)))
    return failure();
  shapes.agree(value, 0, name, op.isJagged() ? keyRows : rows[0]);
  shapes.agree(value, op.getKeyAxis(), name, keys);
  shapes.expect(value, op.getKvHeadAxis(), name,
                {op.getNumKvHeads(), "the key"});
  shapes.expect(value, rank - 1, name, {op.getHeadSize(), "the query"});
  return shapes.getResult();
}

LogicalResult AttentionChecker::verifyKeys() {
  if (op.getKeyOffsets() &&
      (!op.isJagged() || op.getKvLayout() != KvLayout::TokenMajor))
    return op.emitOpError("has jagged keys, which need a jagged query and the "
                          "token_major layout");
  Type element = getElementTypeOrSelf(op.getQuery());
  for (auto [value, name] : {std::pair(op.getKey(), "the key"),
                             std::pair(op.getValue(), "the value")}) {
    if (failed(verifyLikeKey(value, name)))
      return failure();
    if (getElementTypeOrSelf(value) != element)
      return op.emitOpError("expects ")
             << name << " to have element type " << element
             << ", as the query has, but it has "
             << getElementTypeOrSelf(value);
  }
  if (op.getNumHeads() % op.getNumKvHeads() != 0)
    return op.emitOpError("expects the key's ")
           << op.getNumKvHeads() << " heads to divide the query's "
           << op.getNumHeads();
  return success();
}

LogicalResult AttentionChecker::verifyOffsets() {
  std::optional<NamedExtent> offsets;
  shapes.agree(op.getQueryOffsets(), 0, "the query's offsets", offsets);
  shapes.agree(op.getKeyOffsets(), 0, "the key's offsets", offsets);
  if (failed(shapes.getResult()) || !offsets)
    return shapes.getResult();
  if (offsets->size == 0)
    return op.emitOpError("expects at least one offset");
  if (!op.getKeyOffsets() && keyRows && offsets->size - 1 != keyRows->size)
    return op.emitOpError("expects one offset more than the ")
           << keyRows->size << " sequences of " << keyRows->owner
           << ", but has " << offsets->size;
  return success();
}

LogicalResult AttentionChecker::verify() {
  if (failed(verifyStorage(cast<DestinationStyleOpInterface>(*op))) ||
      failed(verifyLikeQuery(op.getQuery(), "the query")) ||
      failed(verifyKeys()) || failed(verifyOffsets()) ||
      failed(verifyLikeQuery(op.getOutput(), "the output")))
    return failure();
  if (!op.getScale().isFinite())
    return op.emitOpError("expects the scale to be finite");
  if (op.getWorkspace() && !op.getScheduleAttr())
    return op.emitOpError("has a workspace but no schedule");
  if (op.getWorkspace())
    shapes.define(op.getWorkspace(), 0, "the workspace");
  return shapes.getResult();
}

LogicalResult AttentionChecker::verifyNorm(StringRef which,
                                           std::optional<NormKind> kind,
                                           FloatAttr eps, Value gain,
                                           Value bias, Value mean, Value rstd) {
  if (!kind) {
    if (gain || bias || mean || rstd || !eps.getValue().isZero())
      return op.emitOpError("has parts of a '")
             << which << "' norm, but no such norm";
    return success();
  }
  NamedExtent width{0, "the query's heads together"};
  if (llvm::MulOverflow(op.getNumHeads(), op.getHeadSize(), width.size))
    return op.emitOpError("has too many elements per token");
  shapes.expect(gain, 0, which + "_gain", width);
  shapes.expect(bias, 0, which + "_bias", width);
  return success(succeeded(shapes.getResult()) &&
                 succeeded(verifyTokens(mean, which + "_mean", rowRank)) &&
                 succeeded(verifyTokens(rstd, which + "_rstd", rowRank)) &&
                 succeeded(verifyNormKind(op, *kind, eps, mean)));
}

LogicalResult AttentionOp::verify() { return AttentionChecker(*this).verify(); }

LogicalResult NormAttentionOp::verify() {
  AttentionChecker checker(*this);
  if (failed(checker.verify()) ||
      failed(checker.verifyLikeQuery(getResidual(), "the residual")) ||
      failed(checker.verifyNorm("pre", getPreKind(), getPreEpsAttr(),
                                getPreGain(), getPreBias(), getPreMean(),
                                getPreRstd())))
    return failure();
  return checker.verifyNorm("post", getPostKind(), getPostEpsAttr(),
                            getPostGain(), getPostBias(), getPostMean(),
                            getPostRstd());
}

LogicalResult AttentionChecker::verifySavedNorm(
    StringRef which, const std::optional<NormSpec> &norm, Value mean,
    Value rstd, Value gainGrad, Value biasGrad) {
  if (!norm) {
    if (gainGrad || biasGrad)
      return op.emitOpError("has gradients of a '")
             << which << "' norm, but no such norm";
    return success();
  }
  if (!rstd || (norm->kind == NormKind::Layer && !mean))
    return op.emitOpError("expects the saved statistics of its '")
           << which << "' norm";
  NamedExtent width{op.getNumHeads() * op.getHeadSize(),
                    "the query's heads together"};
  shapes.expect(gainGrad, 0, which + "_gain_grad", width);
  shapes.expect(biasGrad, 0, which + "_bias_grad", width);
  return shapes.getResult();
}

LogicalResult AttentionChecker::verifyGradients() {
  auto gradOp = cast<AttentionGradOpInterface>(*op);
  AttentionGradients inits = gradOp.getGradients();
  AttentionNorms norms = op.getNorms();
  AttentionStatistics saved = op.getStatistics();
  return success(
      succeeded(verifyLikeQuery(gradOp.getGrad(), "the gradient")) &&
      succeeded(verifyLikeKey(inits.key, "the key's gradient")) &&
      succeeded(verifyLikeKey(inits.value, "the value's gradient")) &&
      succeeded(verifySavedNorm("pre", norms.pre, saved.preMean, saved.preRstd,
                                inits.preGain, inits.preBias)) &&
      succeeded(verifySavedNorm("post", norms.post, saved.postMean,
                                saved.postRstd, inits.postGain,
                                inits.postBias)));
}

LogicalResult AttentionGradOp::verify() {
  AttentionChecker checker(*this);
  return failed(checker.verify()) ? failure() : checker.verifyGradients();
}

LogicalResult NormAttentionGradOp::verify() {
  AttentionChecker checker(*this);
  FloatAttr noEps = Builder(getContext()).getF32FloatAttr(0);
  if (failed(checker.verify()) ||
      failed(checker.verifyNorm("pre", getPreKind(), noEps, getPreGain(),
                                getPreBias(), getPreMean(), getPreRstd())) ||
      failed(checker.verifyNorm("post", getPostKind(), noEps, getPostGain(),
                                /*bias=*/{}, getPostMean(), getPostRstd())))
    return failure();
  return checker.verifyGradients();
}

static LogicalResult verifyActivation(AttentionOpInterface op) {
  if (op.isSoftmax())
    return success();
  Block &block = op.getActivation().front();
  auto yield = block.empty() ? YieldOp() : dyn_cast<YieldOp>(block.back());
  bool isGrad = isa<AttentionGradOpInterface>(*op);
  if (block.getNumArguments() != 1 || !block.getArgument(0).getType().isF32() ||
      !yield || yield.getNumOperands() != (isGrad ? 2 : 1))
    return op.emitOpError("expects the activation to take one f32 and yield ")
           << (isGrad ? "its value and its derivative" : "one");
  return verifyScalarMath(block, "an activation");
}

LogicalResult AttentionOp::verifyRegions() { return verifyActivation(*this); }
LogicalResult NormAttentionOp::verifyRegions() {
  return verifyActivation(*this);
}
LogicalResult AttentionGradOp::verifyRegions() {
  return verifyActivation(*this);
}
LogicalResult NormAttentionGradOp::verifyRegions() {
  return verifyActivation(*this);
}
