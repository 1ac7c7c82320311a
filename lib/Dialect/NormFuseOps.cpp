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

/// Returns the operands that follow the `required` inputs and those of the
/// `optional` ones that are present.
static MutableOperandRange getOperandsAfter(Operation *op, unsigned required,
                                            ArrayRef<Value> optional = {}) {
  unsigned first = required + optional.size() - llvm::count(optional, Value());
  return {op, first, op->getNumOperands() - first};
}

static unsigned countInputs(GemmOpInterface op) {
  return 1 + op.getWeights().size() + op.getEpilogueInputs().size();
}

MutableOperandRange NormOp::getDpsInitsMutable() {
  return getOperandsAfter(*this, 1, {getGain(), getBias(), getEpsInput()});
}

MutableOperandRange GemmOp::getDpsInitsMutable() {
  return getOperandsAfter(*this, countInputs(*this));
}

MutableOperandRange NormGemmOp::getDpsInitsMutable() {
  return getOperandsAfter(*this, countInputs(*this),
                          {getGain(), getBias(), getEpsInput()});
}

MutableOperandRange GemmNormOp::getDpsInitsMutable() {
  return getOperandsAfter(*this, countInputs(*this),
                          {getGain(), getBias(), getEpsInput()});
}

MutableOperandRange FoldGainOp::getDpsInitsMutable() {
  return getOperandsAfter(*this, 2);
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

/// Only rows are dynamic. Taking them from the input rather than from an init
/// leaves the init free to disappear.
static LogicalResult reifyShapes(Operation *op, OpBuilder &builder,
                                 ReifiedRankedShapedTypeDims &shapes) {
  for (Type type : op->getResultTypes()) {
    SmallVector<OpFoldResult> &sizes = shapes.emplace_back();
    for (int64_t extent : cast<ShapedType>(type).getShape()) {
      if (ShapedType::isDynamic(extent))
        sizes.push_back(
            createRowCount(builder, op->getLoc(), op->getOperand(0)));
      else
        sizes.push_back(builder.getIndexAttr(extent));
    }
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
