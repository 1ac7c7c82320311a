//===- NormFuseOps.cpp - Operations ---------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Dialect/NormFuse.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::normfuse;

#include "normfuse/Dialect/NormFuseInterfaces.cpp.inc"

#define GET_OP_CLASSES
#include "normfuse/Dialect/NormFuseOps.cpp.inc"

using Effects = SmallVectorImpl<MemoryEffects::EffectInstance>;

/// Inits are the operands from `first` on.
static MutableOperandRange operandsFrom(Operation *op, unsigned first) {
  return {op, first, op->getNumOperands() - first};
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

#define DEFINE_DESTINATION_OP(OP, FIRST_INIT)                                  \
  MutableOperandRange OP::getDpsInitsMutable() {                               \
    return operandsFrom(*this, FIRST_INIT);                                    \
  }                                                                            \
  void OP::getEffects(Effects &effects) { getBufferEffects(*this, effects); }

DEFINE_DESTINATION_OP(NormOp, getOutputMutable().getOperandNumber())
DEFINE_DESTINATION_OP(GemmOp, getOutputs().getBeginOperandIndex())
DEFINE_DESTINATION_OP(NormGemmOp, getOutputs().getBeginOperandIndex())
DEFINE_DESTINATION_OP(GemmNormOp, getOutputs().getBeginOperandIndex())
DEFINE_DESTINATION_OP(FoldGainOp, getFoldedMutable().getOperandNumber())
