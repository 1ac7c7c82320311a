//===- Builders.cpp - Op builders -----------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/Builders.h"
#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/IR/TypeUtilities.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::normfuse;

Value mlir::normfuse::createEmptyRows(OpBuilder &builder, Location loc,
                                      Value like, ArrayRef<int64_t> columns,
                                      Type elementType) {
  SmallVector<int64_t> shape{cast<ShapedType>(like.getType()).getDimSize(0)};
  llvm::append_range(shape, columns);
  return createInit(builder, loc, like, shape, elementType);
}

GemmSpec GemmOpInterface::getGemmSpec() {
  GemmSpec spec{getInput(), getWeights(), getLayout(), getEpilogueInputs()};
  llvm::append_range(spec.epilogueMaps,
                     getEpilogueMaps().getAsValueRange<AffineMapAttr>());
  return spec;
}

Block *GemmOpInterface::addEpilogueBlock() {
  assert(getEpilogue().empty() && "the op already has an epilogue");
  Block &block = getEpilogue().emplaceBlock();
  for (Value weight : getWeights())
    block.addArgument(Float32Type::get(weight.getContext()), getLoc());
  for (Value input : getEpilogueInputs())
    block.addArgument(getElementTypeOrSelf(input), getLoc());
  return &block;
}

/// Returns one type per init that is present and a tensor.
static SmallVector<Type> getTensorTypes(ValueRange outputs,
                                        ArrayRef<Value> optional = {}) {
  SmallVector<Value> inits(outputs);
  llvm::append_range(inits, optional);
  SmallVector<Type> types;
  for (Value init : inits)
    if (init && isa<TensorType>(init.getType()))
      types.push_back(init.getType());
  return types;
}

void NormOp::build(OpBuilder &builder, OperationState &state, Value input,
                   const NormSpec &norm, Value output, Value mean, Value rstd) {
  build(builder, state, getTensorTypes(output, {mean, rstd}), input, norm.kind,
        APFloat(norm.eps), norm.gain, norm.bias, norm.epsInput, output, mean,
        rstd);
}

void GemmOp::build(OpBuilder &builder, OperationState &state,
                   const GemmSpec &gemm, ValueRange outputs, Value squares) {
  build(builder, state, getTensorTypes(outputs, squares), gemm.input,
        gemm.weights, gemm.epilogueInputs, gemm.layout,
        builder.getAffineMapArrayAttr(gemm.epilogueMaps), ScheduleAttr(),
        outputs, squares, /*workspace=*/Value());
}

void NormGemmOp::build(OpBuilder &builder, OperationState &state,
                       const NormSpec &norm, const GemmSpec &gemm,
                       ValueRange outputs, Value mean, Value rstd) {
  build(builder, state, getTensorTypes(outputs, {mean, rstd}), gemm.input,
        gemm.weights, gemm.epilogueInputs, gemm.layout,
        builder.getAffineMapArrayAttr(gemm.epilogueMaps), ScheduleAttr(),
        norm.kind, APFloat(norm.eps), norm.gain, norm.bias, norm.epsInput,
        /*column_sums=*/ValueRange(), outputs, mean, rstd,
        /*workspace=*/Value());
}

void GemmNormOp::build(OpBuilder &builder, OperationState &state,
                       const GemmSpec &gemm, const NormSpec &norm, Value output,
                       Value sum, Value mean, Value rstd) {
  build(builder, state, getTensorTypes(output, {sum, mean, rstd}), gemm.input,
        gemm.weights, gemm.epilogueInputs, gemm.layout,
        builder.getAffineMapArrayAttr(gemm.epilogueMaps), ScheduleAttr(),
        norm.kind, APFloat(norm.eps), norm.gain, norm.bias, norm.epsInput,
        output, sum, mean, rstd, /*workspace=*/Value());
}

void FoldGainOp::build(OpBuilder &builder, OperationState &state, Value weight,
                       Value gain, Value bias, WeightLayout layout,
                       bool withSums) {
  auto type = cast<ShapedType>(weight.getType());
  Value folded = createInit(builder, state.location, weight, type.getShape(),
                            type.getElementType());
  auto createVector = [&] {
    return createInit(builder, state.location, weight,
                      type.getDimSize(getColumnAxis(layout)),
                      builder.getF32Type());
  };
  Value scale = createVector();
  Value sums = withSums ? createVector() : nullptr;
  Value offsets = bias ? createVector() : nullptr;
  build(builder, state, getTensorTypes(folded, {scale, sums, offsets}), weight,
        gain, bias, layout, folded, scale, sums, offsets);
}

AttentionSpec AttentionOpInterface::getAttentionSpec() {
  return {getQuery(),
          getKey(),
          getValue(),
          getKvLayout(),
          getScale().convertToFloat(),
          getCausal(),
          getWindow(),
          getQueryOffsets(),
          getKeyOffsets()};
}

Block *AttentionOpInterface::addActivationBlock() {
  assert(isSoftmax() && "the op already has an activation");
  Block &block = getActivation().emplaceBlock();
  block.addArgument(Float32Type::get(getOperation()->getContext()), getLoc());
  return &block;
}

AttentionNorms NormAttentionOp::getNorms() {
  AttentionNorms norms;
  if (getPreKind())
    norms.pre = {*getPreKind(), getPreEps().convertToFloat(), getPreGain(),
                 getPreBias()};
  if (getPostKind())
    norms.post = {*getPostKind(), getPostEps().convertToFloat(), getPostGain(),
                  getPostBias()};
  norms.innerResidual = getInnerResidual();
  norms.residual = getResidual();
  return norms;
}

static IntegerAttr buildWindow(Builder &builder, const AttentionSpec &spec) {
  return spec.window ? builder.getI64IntegerAttr(*spec.window) : nullptr;
}

void AttentionOp::build(OpBuilder &builder, OperationState &state,
                        const AttentionSpec &attention, Value output) {
  build(builder, state, getTensorTypes(output), attention.query, attention.key,
        attention.value, attention.queryOffsets, attention.keyOffsets,
        attention.kvLayout, APFloat(attention.scale), attention.causal,
        buildWindow(builder, attention), ScheduleAttr(), output,
        /*workspace=*/Value());
}

static NormKindAttr buildKind(Builder &builder,
                              const std::optional<NormSpec> &norm) {
  return norm ? builder.getAttr<NormKindAttr>(norm->kind) : nullptr;
}

void NormAttentionOp::build(OpBuilder &builder, OperationState &state,
                            const AttentionSpec &attention,
                            const AttentionNorms &norms, Value output,
                            const AttentionStatistics &statistics) {
  NormSpec pre = norms.pre.value_or(NormSpec());
  NormSpec post = norms.post.value_or(NormSpec());
  assert(!pre.epsInput && !post.epsInput && "expected constant epsilons");
  auto [preMean, preRstd, postMean, postRstd] = statistics;
  build(builder, state,
        getTensorTypes(output, {preMean, preRstd, postMean, postRstd}),
        attention.query, attention.key, attention.value, attention.queryOffsets,
        attention.keyOffsets, attention.kvLayout, APFloat(attention.scale),
        attention.causal, buildWindow(builder, attention), ScheduleAttr(),
        buildKind(builder, norms.pre), APFloat(pre.eps), pre.gain, pre.bias,
        norms.innerResidual, buildKind(builder, norms.post), APFloat(post.eps),
        post.gain, post.bias, norms.residual, output, preMean, preRstd,
        postMean, postRstd,
        /*workspace=*/Value());
}

//===----------------------------------------------------------------------===//
// Gradients
//===----------------------------------------------------------------------===//

void NormGradOp::build(OpBuilder &builder, OperationState &state, Value input,
                       const SavedNorm &norm, Value residual,
                       const NormGradients &inits) {
  build(builder, state, getTensorTypes(inits.input, {inits.gain, inits.bias}),
        input, norm.kind, norm.input, norm.normalized, norm.mean, norm.rstd,
        norm.gain, residual, inits.input, inits.gain, inits.bias);
}

void GemmNormGradOp::build(OpBuilder &builder, OperationState &state,
                           const GemmSpec &gemm, const SavedNorm &norm,
                           Value residual, const NormGradients &inits) {
  build(builder, state, getTensorTypes(inits.input, {inits.gain, inits.bias}),
        gemm.input, gemm.weights, gemm.epilogueInputs, gemm.layout,
        builder.getAffineMapArrayAttr(gemm.epilogueMaps), ScheduleAttr(),
        norm.kind, norm.input, norm.normalized, norm.mean, norm.rstd, norm.gain,
        residual, inits.input, inits.gain, inits.bias, /*workspace=*/Value());
}

void WeightGradOp::build(OpBuilder &builder, OperationState &state, Value input,
                         Value saved, Value mean, Value rstd, Value gain,
                         Value bias, WeightLayout layout, Value output) {
  build(builder, state, getTensorTypes(output), input, saved, mean, rstd, gain,
        bias, layout, ScheduleAttr(), output, /*workspace=*/Value());
}

void AttentionGradOp::build(OpBuilder &builder, OperationState &state,
                            const AttentionSpec &attention, Value grad,
                            const AttentionGradients &inits) {
  build(builder, state, getTensorTypes(inits.query, {inits.key, inits.value}),
        attention.query, attention.key, attention.value, attention.queryOffsets,
        attention.keyOffsets, attention.kvLayout, APFloat(attention.scale),
        attention.causal, buildWindow(builder, attention), ScheduleAttr(), grad,
        inits.query, inits.key, inits.value, /*workspace=*/Value());
}

AttentionNorms NormAttentionGradOp::getNorms() {
  AttentionNorms norms;
  if (getPreKind())
    norms.pre = {*getPreKind(), /*eps=*/0, getPreGain(), getPreBias()};
  if (getPostKind())
    norms.post = {*getPostKind(), /*eps=*/0, getPostGain()};
  norms.innerResidual = getInnerResidual();
  if (getOuterResidual())
    norms.residual = getQuery();
  return norms;
}

void NormAttentionGradOp::build(OpBuilder &builder, OperationState &state,
                                const AttentionSpec &attention,
                                const AttentionNorms &norms,
                                const AttentionStatistics &statistics,
                                Value grad, const AttentionGradients &inits) {
  assert((!norms.residual || norms.residual == attention.query) &&
         "expected no residual but the query");
  NormSpec pre = norms.pre.value_or(NormSpec());
  NormSpec post = norms.post.value_or(NormSpec());
  auto [query, key, value, preGain, preBias, postGain, postBias] = inits;
  build(
      builder, state,
      getTensorTypes(query, {key, value, preGain, preBias, postGain, postBias}),
      attention.query, attention.key, attention.value, attention.queryOffsets,
      attention.keyOffsets, attention.kvLayout, APFloat(attention.scale),
      attention.causal, buildWindow(builder, attention), ScheduleAttr(), grad,
      buildKind(builder, norms.pre), pre.gain, pre.bias, statistics.preMean,
      statistics.preRstd, norms.innerResidual, buildKind(builder, norms.post),
      post.gain, statistics.postMean, statistics.postRstd,
      norms.residual != nullptr, query, key, value, preGain, preBias, postGain,
      postBias, /*workspace=*/Value());
}
