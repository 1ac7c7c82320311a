//===- NormFuseOps.cpp - Operations ---------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Dialect/NormFuse.h"

#include "Dialect/Editing.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::normfuse;

#include "normfuse/Dialect/NormFuseInterfaces.cpp.inc"

#define GET_OP_CLASSES
#include "normfuse/Dialect/NormFuseOps.cpp.inc"

using Effects = SmallVectorImpl<MemoryEffects::EffectInstance>;

/// The inits are the operands from `first` on.
static MutableOperandRange getOperandsFrom(Operation *op, unsigned first) {
  return {op, first, op->getNumOperands() - first};
}

static MutableOperandRange getOperandsFrom(OpOperand &first) {
  return getOperandsFrom(first.getOwner(), first.getOperandNumber());
}

/// Counts, since an op that is not yet verified may have no output.
static MutableOperandRange getGemmInits(GemmOpInterface op,
                                        ArrayRef<Value> optionalInputs = {}) {
  return getOperandsFrom(
      op, 1 + op.getWeights().size() + op.getEpilogueInputs().size() +
              optionalInputs.size() - llvm::count(optionalInputs, Value()));
}

MutableOperandRange GemmOp::getDpsInitsMutable() { return getGemmInits(*this); }

MutableOperandRange NormGemmOp::getDpsInitsMutable() {
  SmallVector<Value> inputs = {getGain(), getBias(), getEpsInput()};
  llvm::append_range(inputs, getColumnSums());
  return getGemmInits(*this, inputs);
}

MutableOperandRange GemmNormOp::getDpsInitsMutable() {
  return getGemmInits(*this, {getGain(), getBias(), getEpsInput()});
}

MutableOperandRange NormOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

MutableOperandRange FoldGainOp::getDpsInitsMutable() {
  return getOperandsFrom(getFoldedMutable());
}

MutableOperandRange AttentionOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

MutableOperandRange NormAttentionOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

MutableOperandRange NormGradOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

MutableOperandRange GemmNormGradOp::getDpsInitsMutable() {
  return getGemmInits(
      *this, {getSaved(), getMean(), getRstd(), getGain(), getResidual()});
}

MutableOperandRange WeightGradOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

MutableOperandRange AttentionGradOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

MutableOperandRange NormAttentionGradOp::getDpsInitsMutable() {
  return getOperandsFrom(getOutputMutable());
}

static void getBufferEffects(DestinationStyleOpInterface op, Effects &effects) {
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isa<MemRefType>(operand.get().getType()))
      continue;
    if (op.isDpsInit(&operand))
      effects.emplace_back(MemoryEffects::Write::get(), &operand);
    else
      effects.emplace_back(MemoryEffects::Read::get(), &operand);
  }
}

/// A dynamic extent is that of the same axis of the first input, or of the keys
/// in their gradients. Taking it from there rather than from an init leaves the
/// init free to disappear.
static LogicalResult reifyShapes(Operation *op, OpBuilder &builder,
                                 ReifiedRankedShapedTypeDims &shapes) {
  auto attention = dyn_cast<AttentionGradOpInterface>(op);
  for (auto [index, type] : llvm::enumerate(op->getResultTypes())) {
    Value like =
        attention && index > 0 ? attention.getKey() : op->getOperand(0);
    shapes.push_back(createSizes(builder, op->getLoc(), like,
                                 cast<ShapedType>(type).getShape()));
  }
  return success();
}

#define DEFINE_DESTINATION_OP(OP)                                              \
  void OP::getEffects(Effects &effects) { getBufferEffects(*this, effects); }  \
  Speculation::Speculatability OP::getSpeculatability() {                      \
    return hasPureTensorSemantics() ? Speculation::Speculatable                \
                                    : Speculation::NotSpeculatable;            \
  }                                                                            \
  LogicalResult OP::reifyResultShapes(OpBuilder &builder,                      \
                                      ReifiedRankedShapedTypeDims &shapes) {   \
    return reifyShapes(*this, builder, shapes);                                \
  }

DEFINE_DESTINATION_OP(NormOp)
DEFINE_DESTINATION_OP(GemmOp)
DEFINE_DESTINATION_OP(NormGemmOp)
DEFINE_DESTINATION_OP(GemmNormOp)
DEFINE_DESTINATION_OP(FoldGainOp)
DEFINE_DESTINATION_OP(AttentionOp)
DEFINE_DESTINATION_OP(NormAttentionOp)
DEFINE_DESTINATION_OP(NormGradOp)
DEFINE_DESTINATION_OP(GemmNormGradOp)
DEFINE_DESTINATION_OP(WeightGradOp)
DEFINE_DESTINATION_OP(AttentionGradOp)
DEFINE_DESTINATION_OP(NormAttentionGradOp)
