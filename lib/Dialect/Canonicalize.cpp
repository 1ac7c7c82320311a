//===- Canonicalize.cpp - Drop what no used result needs ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::normfuse;

namespace {
/// What an op can lose. Bit i of `results` is result i, and so on.
struct Unused {
  BitVector results, weights, epilogueInputs;

  bool any() const {
    return results.any() || weights.any() || epilogueInputs.any();
  }
};
} // namespace

/// Marks the unused outputs, and the inputs that only they read.
static void findUnusedByGemm(GemmOpInterface op, Unused &unused) {
  ResultRange outputs = op->getResults().take_front(op.getOutputs().size());
  // An op that is kept for its statistics still needs one output.
  bool keepFirst = outputs.use_empty();
  if (auto gemm = dyn_cast<GemmOp>(*op); gemm && gemm.getSquares())
    keepFirst |= !gemm.getSquaresResult().use_empty();
  for (OpResult output : outputs.drop_front(keepFirst ? 1 : 0))
    unused.results[output.getResultNumber()] = output.use_empty();

  if (op.getEpilogue().empty()) {
    unused.weights = unused.results;
    unused.weights.resize(outputs.size());
    return;
  }

  Block &block = op.getEpilogue().front();
  SmallVector<Value> yielded;
  DenseSet<int64_t> widthsWithoutWeight;
  for (auto [i, output] : llvm::enumerate(outputs)) {
    if (unused.results[i])
      continue;
    yielded.push_back(block.back().getOperand(i));
    widthsWithoutWeight.insert(getExtent(output, 1));
  }
  DenseSet<Value> needed = getDependencies(block, yielded);
  auto isNeeded = [&](unsigned argument) {
    return needed.contains(block.getArgument(argument));
  };

  // An output that reads no product still needs a weight of its width.
  auto weights = llvm::seq<unsigned>(op.getWeights().size());
  for (unsigned i : llvm::make_filter_range(weights, isNeeded))
    widthsWithoutWeight.erase(op.getNumColumns(i));
  for (unsigned i : weights)
    unused.weights.push_back(!isNeeded(i) &&
                             !widthsWithoutWeight.erase(op.getNumColumns(i)));
  for (unsigned i :
       llvm::seq<unsigned>(weights.size(), block.getNumArguments()))
    unused.epilogueInputs.push_back(!isNeeded(i));
}

static void eraseMarked(MutableOperandRange range, const BitVector &marked) {
  for (unsigned i = range.size(); i-- > 0;)
    if (i < marked.size() && marked[i])
      range.erase(i);
}

static void dropFromEpilogue(RewriterBase &rewriter, GemmOpInterface op,
                             const Unused &unused) {
  Block &block = op.getEpilogue().front();
  auto yield = cast<YieldOp>(block.back());
  rewriter.modifyOpInPlace(
      yield, [&] { eraseMarked(yield.getValuesMutable(), unused.results); });
  for (Operation &inner : llvm::make_early_inc_range(llvm::reverse(block)))
    if (&inner != yield && inner.use_empty())
      rewriter.eraseOp(&inner);

  BitVector arguments = unused.weights;
  SmallVector<Attribute> maps;
  for (auto [i, map] : llvm::enumerate(op.getEpilogueMaps())) {
    arguments.push_back(unused.epilogueInputs[i]);
    if (!unused.epilogueInputs[i])
      maps.push_back(map);
  }
  block.eraseArguments(arguments);
  op.setEpilogueMapsAttr(rewriter.getArrayAttr(maps));
  eraseMarked(op.getEpilogueInputsMutable(), unused.epilogueInputs);
}

/// Returns the inits that an op can do without. They are
/// accessors because removing an operand invalidates the ranges after it.
template <typename OpTy>
static SmallVector<MutableOperandRange (OpTy::*)()> getOptionalInits() {
  if constexpr (llvm::is_one_of<OpTy, AttentionOp, AttentionGradOp,
                                WeightGradOp>::value)
    return {};
  else if constexpr (llvm::is_one_of<OpTy, NormGradOp, GemmNormGradOp>::value)
    return {&OpTy::getGainGradMutable, &OpTy::getBiasGradMutable};
  else if constexpr (std::is_same_v<OpTy, NormAttentionGradOp>)
    return {&OpTy::getPreGainGradMutable, &OpTy::getPreBiasGradMutable,
            &OpTy::getPostGainGradMutable, &OpTy::getPostBiasGradMutable};
  else if constexpr (std::is_same_v<OpTy, GemmOp>)
    return {&OpTy::getSquaresMutable};
  else if constexpr (std::is_same_v<OpTy, NormAttentionOp>)
    return {&OpTy::getPreMeanMutable, &OpTy::getPreRstdMutable,
            &OpTy::getPostMeanMutable, &OpTy::getPostRstdMutable};
  else if constexpr (std::is_same_v<OpTy, GemmNormOp>)
    return {&OpTy::getSumMutable, &OpTy::getMeanMutable, &OpTy::getRstdMutable};
  else
    return {&OpTy::getMeanMutable, &OpTy::getRstdMutable};
}

template <typename OpTy>
static Operation *dropUnused(RewriterBase &rewriter, OpTy op) {
  if (!op.hasPureTensorSemantics())
    return nullptr;
  Unused unused;
  unused.results.resize(op.getNumResults());
  SmallVector<MutableOperandRange (OpTy::*)()> unusedInits;
  for (auto getInit : getOptionalInits<OpTy>()) {
    auto result = cast_if_present<OpResult>(op.getResultOf((op.*getInit)()));
    if (result && result.use_empty()) {
      unused.results.set(result.getResultNumber());
      unusedInits.push_back(getInit);
    }
  }
  // A schedule was chosen for the weights and outputs that the op has.
  auto gemm = dyn_cast<GemmOpInterface>(*op);
  if (gemm && !gemm.getScheduleAttr())
    findUnusedByGemm(gemm, unused);
  if (!unused.any())
    return nullptr;

  rewriter.startOpModification(op);
  for (auto getInit : unusedInits)
    (op.*getInit)().clear();
  if constexpr (OpTy::template hasTrait<GemmOpInterface::Trait>()) {
    if (!op.getScheduleAttr() && !op.getEpilogue().empty())
      dropFromEpilogue(rewriter, op, unused);
    eraseMarked(op.getOutputsMutable(), unused.results);
    if constexpr (std::is_same_v<OpTy, NormGemmOp>)
      eraseMarked(op.getColumnSumsMutable(), unused.weights);
    eraseMarked(op.getWeightsMutable(), unused.weights);
  }
  rewriter.finalizeOpModification(op);
  return replaceWithMatchingResults(rewriter, op, unused.results);
}

Operation *mlir::normfuse::dropUnusedOperands(RewriterBase &rewriter,
                                              Operation *op) {
  return TypeSwitch<Operation *, Operation *>(op)
      .Case<NormOp, GemmOp, NormGemmOp, GemmNormOp, NormAttentionOp, NormGradOp,
            GemmNormGradOp, NormAttentionGradOp>(
          [&](auto typed) { return dropUnused(rewriter, typed); })
      .Default(nullptr);
}

template <typename OpTy>
static LogicalResult dropUnusedPattern(OpTy op, PatternRewriter &rewriter) {
  return success(dropUnused(rewriter, op) != nullptr);
}

/// Reads through casts that only forget extents.
template <typename OpTy>
static LogicalResult foldCastsPattern(OpTy op, PatternRewriter &rewriter) {
  if (!tensor::hasFoldableTensorCastOperand(op))
    return rewriter.notifyMatchFailure(op, "no operand is such a cast");
  SmallVector<Type> types(op->getResultTypes());
  Operation *replacement = cloneWithOperands(
      rewriter, op, tensor::getUpdatedOperandsAfterCastOpFolding(op, types));
  SmallVector<Value> results;
  for (auto [result, type] :
       llvm::zip_equal(replacement->getResults(), op->getResultTypes()))
    results.push_back(
        rewriter.createOrFold<tensor::CastOp>(op.getLoc(), type, result));
  rewriter.replaceOp(op, results);
  return success();
}

template <typename OpTy>
static void addPatterns(RewritePatternSet &patterns) {
  patterns.add(dropUnusedPattern<OpTy>);
  // Comes before the tensor dialect's pattern for all destination-style ops,
  // which crashes on an op whose region is empty.
  patterns.add(foldCastsPattern<OpTy>, /*benefit=*/2);
}

#define DEFINE_PATTERNS(OP)                                                    \
  void OP::getCanonicalizationPatterns(RewritePatternSet &patterns,            \
                                       MLIRContext *) {                        \
    addPatterns<OP>(patterns);                                                 \
  }
DEFINE_PATTERNS(NormOp)
DEFINE_PATTERNS(GemmOp)
DEFINE_PATTERNS(NormGemmOp)
DEFINE_PATTERNS(GemmNormOp)
DEFINE_PATTERNS(AttentionOp)
DEFINE_PATTERNS(NormAttentionOp)
DEFINE_PATTERNS(NormGradOp)
DEFINE_PATTERNS(GemmNormGradOp)
DEFINE_PATTERNS(WeightGradOp)
DEFINE_PATTERNS(AttentionGradOp)
DEFINE_PATTERNS(NormAttentionGradOp)
