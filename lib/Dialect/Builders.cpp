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
        outputs, mean, rstd,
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
                       Value gain, WeightLayout layout) {
  auto type = cast<ShapedType>(weight.getType());
  Value folded = createInit(builder, state.location, weight, type.getShape(),
                            type.getElementType());
  Value scale =
      createInit(builder, state.location, weight,
                 type.getDimSize(getColumnAxis(layout)), builder.getF32Type());
  build(builder, state, getTensorTypes(folded, scale), weight, gain, layout,
        folded, scale);
}
